import type { Progress } from '../../../generated/types.ts';
import { InvalidResult } from '../errors.ts';

/** Builds do not check types, so what reaches a document is checked here. */
export function requireStrings(subject: string, props: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value !== 'string') throw new InvalidResult(`${subject} needs a string as \`${name}\`.`);
  }
}

export function checkedProgress(subject: string, { completed, total, message }: Progress): Progress {
  if (!Number.isFinite(completed) || !Number.isFinite(total ?? 0)) {
    throw new InvalidResult(`${subject} needs finite numbers as \`completed\` and \`total\`.`);
  }
  requireStrings(subject, { message: message ?? '' });
  return { completed, ...(total == null ? {} : { total }), ...(message == null ? {} : { message }) };
}

export function base64(subject: string, data: string | Uint8Array): string {
  if (data instanceof Uint8Array) return Buffer.from(data).toString('base64');
  requireStrings(subject, { data });
  const compact = data.replace(/\s+/g, '');
  if (!/^[\w+/-]*={0,2}$/.test(compact)) {
    throw new InvalidResult(`${subject} needs bytes or base64 as \`data\`, not a path or a URL.`);
  }
  return Buffer.from(compact, 'base64').toString('base64');
}
