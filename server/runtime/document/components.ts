import type { ReactElement, ReactNode } from 'react';
import type { DocumentNode, JsonObject, MediaNode, Progress, TextNode } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { InvalidResult } from '../errors.ts';
import { element, tags } from './element.ts';
import { toJson, toJsonText } from './json.ts';

/** Builds do not check types, so what reaches a document is checked here. */
function requireStrings(subject: string, props: Readonly<Record<string, unknown>>): void {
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

function base64(subject: string, data: string | Uint8Array): string {
  if (data instanceof Uint8Array) return Buffer.from(data).toString('base64');
  requireStrings(subject, { data });
  const compact = data.replace(/\s+/g, '');
  if (!/^[\w+/-]*={0,2}$/.test(compact)) {
    throw new InvalidResult(`${subject} needs bytes or base64 as \`data\`, not a path or a URL.`);
  }
  return Buffer.from(compact, 'base64').toString('base64');
}

interface TextProps {
  readonly children?: ReactNode;
}

interface ResultProps extends TextProps {
  /** The structured result. The model gets it beside the children. */
  readonly value?: unknown;
  /** On the root, MCP's `_meta`. */
  readonly metadata?: JsonObject;
}

interface MediaProps {
  /** Bytes, or base64. */
  readonly data: string | Uint8Array;
  readonly mimeType: string;
}

type ResourceProps = { readonly uri: string; readonly mimeType?: string } & (
  | { readonly name: string; readonly text?: never; readonly data?: never }
  | { readonly name?: string; readonly text: string; readonly data?: never }
  | { readonly name?: string; readonly text?: never; readonly data: MediaProps['data'] }
);

type ErrorProps = { readonly code: string } & (
  | { readonly message: string; readonly children?: never }
  | { readonly message?: never; readonly children: ReactNode }
);

function leaf(node: DocumentNode): ReactElement {
  return element(tags.leaf, { node: JSON.stringify(node) });
}

function text(kind: TextNode['kind'], { children }: TextProps): ReactElement {
  return element(tags.text, { kind, children });
}

function media(kind: MediaNode['kind'], subject: string, { data, mimeType }: MediaProps): ReactElement {
  requireStrings(subject, { mimeType });
  return leaf({ kind, data: base64(subject, data), mimeType });
}

/** The components of an Agent Document. */
export const Agent = {
  /** Groups nodes, and carries the structured result. */
  Result({ value, metadata, children }: ResultProps): ReactElement {
    if (metadata !== undefined && !isObject(metadata)) {
      throw new InvalidResult('<Agent.Result> needs an object as `metadata`.');
    }
    return element(tags.result, {
      value: value === undefined ? undefined : toJsonText(value, 'The value of <Agent.Result>'),
      metadata: metadata && toJsonText(metadata, 'The metadata of <Agent.Result>'),
      children,
    });
  },
  Text: (props: TextProps): ReactElement => text('text', props),
  Markdown: (props: TextProps): ReactElement => text('markdown', props),
  /** Text that is meant for the model alone. */
  Context: (props: TextProps): ReactElement => text('context', props),
  Json: ({ value }: { readonly value: unknown }): ReactElement =>
    leaf({ kind: 'json', value: toJson(value, 'The value of <Agent.Json>') }),
  /** Progress shown in place, usually as a Suspense fallback. */
  Progress: (props: Progress): ReactElement =>
    leaf({ kind: 'progress', ...checkedProgress('<Agent.Progress>', props) }),
  Image: (props: MediaProps): ReactElement => media('image', '<Agent.Image>', props),
  Audio: (props: MediaProps): ReactElement => media('audio', '<Agent.Audio>', props),
  /** A link to an MCP resource. With `text`, or bytes as `data`, the resource itself is embedded. */
  Resource({ uri, mimeType, text, data, name }: ResourceProps): ReactElement {
    const subject = '<Agent.Resource>';
    if (text != null && data != null)
      throw new InvalidResult(`${subject} takes \`text\` or \`data\`, not both.`);
    const label = name ?? ((text ?? data) == null ? undefined : uri);
    requireStrings(subject, { uri, name: label, mimeType: mimeType ?? '', text: text ?? '' });
    const blob = data == null ? undefined : base64(subject, data);
    return leaf({
      kind: 'resource',
      name: label ?? uri,
      uri,
      mimeType: mimeType ?? undefined,
      text: text ?? undefined,
      blob,
    });
  },
  /** A failure that the model should read. Its text is `message`, or its children. */
  Error({ code, message, children }: ErrorProps): ReactElement {
    requireStrings('<Agent.Error>', { code });
    return element(tags.text, { kind: 'error', code, children: message ?? children });
  },
} as const;
