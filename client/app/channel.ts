import { AppClientError } from './error.ts';
import { type Fields, readMessage } from './messages.ts';

export interface AppPeer {
  /** The only window that is heard and spoken to. The default is `window.parent`. */
  readonly parent?: Window;
  /** The parent's exact origin, where the host has one that can be trusted. */
  readonly targetOrigin?: string;
}

export interface AppRequestOptions {
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

/** One connection to one parent. Once closed it hears and says nothing. */
export interface Channel {
  request(method: string, params: object, timeoutMs: number, signal?: AbortSignal): Promise<Fields>;
  notify(method: string, params?: object): void;
  close(reason: AppClientError): void;
}

/** Ids are never used twice in a page, so an answer to an earlier connection settles nothing. */
let lastId = 0;

function checkOrigin(origin: string): void {
  if (/^https?:\/\/[^*]+$/.test(origin) && URL.canParse(origin) && new URL(origin).origin === origin) return;
  throw new TypeError(`targetOrigin must be an exact http: or https: origin, not ${JSON.stringify(origin)}.`);
}

export function openChannel(
  { parent = window.parent, targetOrigin }: AppPeer,
  onNotification: (method: string, params: Fields) => void,
): Channel {
  if (targetOrigin !== undefined) checkOrigin(targetOrigin);
  const pending = new Map<unknown, (outcome: Fields | AppClientError) => void>();
  let closed: AppClientError | undefined;

  function post(frame: object): void {
    if (!closed) parent.postMessage({ jsonrpc: '2.0', ...frame }, targetOrigin ?? '*');
  }

  function receive({ source, origin, data }: MessageEvent): void {
    if (source !== parent || (targetOrigin !== undefined && origin !== targetOrigin)) return;
    const message = readMessage(data);
    if (!message) return;
    const { id } = message;
    if (message.kind === 'answer') pending.get(id)?.(message.outcome);
    else if (id === undefined) onNotification(message.method, message.params);
    else if (['ping', 'ui/resource-teardown'].includes(message.method)) post({ id, result: {} });
    else post({ id, error: { code: -32601, message: `This App does not offer ${message.method}.` } });
  }

  const request: Channel['request'] = (method, params, timeoutMs, signal) =>
    new Promise((resolve, reject) => {
      if (closed) throw closed;
      const aborted = new AppClientError('aborted', `${method} was aborted.`);
      if (signal?.aborted) throw aborted;
      const id = ++lastId;
      post({ id, method, params });

      function settle(outcome: Fields | AppClientError): void {
        pending.delete(id);
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        // The host is still at work on a request that ends for a reason of ours.
        const isOurs = outcome === aborted || outcome === late || outcome === closing;
        if (isOurs && method !== 'ui/initialize')
          post({ method: 'notifications/cancelled', params: { requestId: id } });
        if (outcome instanceof AppClientError) reject(outcome);
        else resolve(outcome);
      }
      const abort = (): void => settle(aborted);
      const late = new AppClientError('timeout', `The host did not answer ${method} in ${timeoutMs} ms.`);
      // A longer delay overflows, and fires at once.
      const timer = setTimeout(() => settle(late), Math.min(timeoutMs, 2 ** 31 - 1));
      signal?.addEventListener('abort', abort);
      pending.set(id, settle);
    });

  let closing: AppClientError | undefined;
  window.addEventListener('message', receive);
  return {
    request,
    notify: (method, params = {}) => post({ method, params }),
    close(reason) {
      window.removeEventListener('message', receive);
      closing = reason;
      for (const settle of pending.values()) settle(reason);
      closed ??= reason;
    },
  };
}
