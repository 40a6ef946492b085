import { AppClientError, type AppClientErrorCode } from './error.ts';

export type Fields = Record<string, unknown>;

type Id = string | number;

export type Message =
  | { readonly kind: 'call'; readonly id?: Id; readonly method: string; readonly params: Fields }
  | { readonly kind: 'answer'; readonly id: Id; readonly outcome: Fields | AppClientError };

const errorCodes: Readonly<Record<number, AppClientErrorCode>> = {
  [-32601]: 'capability-unavailable',
  [-32001]: 'consent-required',
};

export function isFields(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

const isId = (value: unknown): value is Id => typeof value === 'string' || Number.isSafeInteger(value);

/** A frame that is strict JSON-RPC 2.0, or a malformed answer as the failure of its request. Else nothing. */
export function readMessage(frame: unknown): Message | undefined {
  if (!isFields(frame)) return undefined;
  const { jsonrpc, id, method, params = {}, result, error } = frame;
  if (jsonrpc !== '2.0') return undefined;
  const hasOnly = (...keys: string[]): boolean =>
    Object.keys(frame).every((key) => frame[key] === undefined || ['jsonrpc', 'id', ...keys].includes(key));
  if (method !== undefined) {
    const isValid = typeof method === 'string' && isFields(params) && hasOnly('method', 'params');
    return isValid && (id === undefined || isId(id)) ? { kind: 'call', id, method, params } : undefined;
  }
  if (!isId(id)) return undefined;
  if (isFields(result) && hasOnly('result')) return { kind: 'answer', id, outcome: result };
  const { code, message }: Fields = isFields(error) && hasOnly('error') ? error : {};
  const outcome =
    Number.isInteger(code) && typeof message === 'string'
      ? new AppClientError(errorCodes[Number(code)] ?? 'rpc', message, error)
      : new AppClientError('invalid-message', "The host's answer is not JSON-RPC 2.0.");
  return { kind: 'answer', id, outcome };
}

/** A tool's failure, in the words of its text. */
export function toolFailure(result: Fields): AppClientError {
  const texts = [result.content]
    .flat()
    .flatMap((block) => (isFields(block) && typeof block.text === 'string' ? [block.text] : []));
  return new AppClientError('rpc', texts.join('\n') || 'The tool failed.', result);
}
