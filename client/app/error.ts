export type AppClientErrorCode =
  | 'timeout'
  | 'aborted'
  | 'disposed'
  | 'connection-rebound'
  | 'invalid-message'
  | 'rpc'
  | 'capability-unavailable'
  | 'consent-required';

/** Why a request of an App failed. */
export class AppClientError extends Error {
  override readonly name = 'AppClientError';
  readonly code: AppClientErrorCode;
  /** The host's JSON-RPC error, or the whole result of a tool that failed. */
  readonly data: unknown;

  constructor(code: AppClientErrorCode, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}
