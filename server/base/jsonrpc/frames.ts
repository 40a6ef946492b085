import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../diagnostics/json.ts';
import { type Fields, fields, isObject, tryParseJson } from '../json.ts';

export type RequestId = string | number;
/** One JSON-RPC message. Only what routing needs is checked, so that the rest arrives as it was sent. */
export interface Frame {
  readonly jsonrpc: '2.0';
  readonly id?: RequestId | null;
  readonly method?: string;
  readonly params?: unknown;
  readonly result?: unknown;
  readonly error?: unknown;
}

export type RequestFrame = Frame & { readonly id: RequestId; readonly method: string };

export const maxFrameBytes = 32 * 1024 * 1024;
export const maxFrameDepth = 512;
export const methodNotFound = -32601;
export const internalError = -32603;

export function isId(value: unknown): value is RequestId {
  return typeof value === 'string' || typeof value === 'number';
}

export function isFrame(value: unknown): value is Frame {
  if (!isObject(value) || value.jsonrpc !== '2.0') return false;
  if (value.id !== undefined && value.id !== null && !isId(value.id)) return false;
  return 'method' in value ? typeof value.method === 'string' : 'result' in value || 'error' in value;
}

export function isRequest(frame: Frame): frame is RequestFrame {
  return frame.method !== undefined && isId(frame.id);
}

/** JSON of any depth can be parsed, but writing it out again would overflow the stack. */
export function isTooDeep(value: unknown): boolean {
  return nestsDeeperThan(value, maxFrameDepth);
}

/** A message as it may be passed on. An answer that is too deep becomes an error, or its caller would wait in vain. */
export function toFrame(value: unknown): Frame | undefined {
  if (!isFrame(value)) return undefined;
  // One level is left for the list that `dev proxy` sends it in.
  if (!isTooDeep([value])) return value;
  if (value.method !== undefined || !isId(value.id)) return undefined;
  return failure(value.id, diagnostic('AB5223', `The answer is nested more than ${maxFrameDepth - 1} deep.`));
}

export function parseFrame(line: string): Frame | undefined {
  // Trimming also takes off a byte order mark.
  return toFrame(tryParseJson(line.trim()));
}

export function metaOf(frame: Frame): Fields {
  return fields(fields(frame.params)._meta);
}

export function withParams<Kind extends Frame>(frame: Kind, changes: Fields): Kind {
  return { ...frame, params: { ...fields(frame.params), ...changes } };
}

/** The request that a frame cancels, if it is a cancellation. */
export function cancelledId({ method, params }: Frame): RequestId | undefined {
  const { requestId } = fields(params);
  return method === 'notifications/cancelled' && isId(requestId) ? requestId : undefined;
}

export function cancellation(requestId: RequestId): Frame {
  return { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } };
}

/** A host shows only the message, so the code and the recovery are in it too. */
export function failure(id: RequestId, found: Diagnostic): Frame {
  const message = `${found.code}: ${found.message} ${found.recovery}`;
  return { jsonrpc: '2.0', id, error: { code: internalError, message, data: found } };
}

/** The task that a call's result names, in either revision's form. */
export function taskOf(result: Fields): Fields | undefined {
  const task = result.resultType === 'task' ? result : fields(result.task);
  return typeof task.taskId === 'string' ? task : undefined;
}

/** A tool that says both that it only reads and that it destroys is not trusted to be harmless. */
export function isReadOnly(tool: { readonly annotations?: unknown }): boolean {
  const { readOnlyHint, destructiveHint } = fields(tool.annotations);
  return readOnlyHint === true && destructiveHint !== true;
}
