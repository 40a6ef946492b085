import { useCallback, useSyncExternalStore } from 'react';
import type {
  AppChallenge,
  AppCloseReason,
  AppDisplayMode,
  AppEvent,
  AppFrame,
  AppHostContext,
  AppLifecycle,
  AppOutcome,
  AppPreview,
  AppViolation,
  Client,
  Diagnostic,
  JsonObject,
} from '../../../client/browser.ts';
import { answerOf } from '../../shared/connection/connection.ts';
import { batched } from '../../shared/connection/streaming.ts';
import { download, fromBase64 } from '../../ui/bytes.ts';
import { isObject, member } from '../../ui/json.ts';
import { type BridgeEntry, logged } from './bridge-log.ts';

const maxWaiting = 256;
const invalidRequest = -32600;

/** `gone`: it ended while the page was not looking. `lost`: the server has stopped. */
export type Ending = AppCloseReason | 'gone' | 'lost';

export interface AppState {
  lifecycle: AppLifecycle;
  ending?: Ending;
  frame?: AppFrame;
  challenges: AppChallenge[];
  /** What is approved for the session. */
  grants: string[];
  outcome?: AppOutcome;
  violations: AppViolation[];
  diagnostics: Diagnostic[];
  buildErrors: Diagnostic[];
  displayMode: AppDisplayMode;
  /** What the App last asked for. */
  height?: number;
  log: BridgeEntry[];
}

/** One open App, as the page sees it. Each has its own state, so a late message cannot reach a newer App. */
export interface HostedApp {
  readonly preview: AppPreview;
  readonly ended: Promise<void>;
  state(): AppState;
  subscribe(listener: () => void): () => void;
  /** Relays between the server and the frame until `signal` aborts. A later call goes on from there. */
  follow(post: (message: JsonObject, origin: string) => void, signal: AbortSignal): Promise<void>;
  /** Takes what the frame has posted. */
  receive(data: unknown): void;
  setHost(host: AppHostContext): void;
  setDisplayMode(mode: AppDisplayMode): void;
  decide(challengeId: string, approved: boolean, forSession?: boolean): void;
  revoke(): void;
  cancelCall(): void;
  /** Lets the App tear down first. */
  close(): void;
  /** Ends it at once, even while the page unloads. */
  discard(): void;
}

/** A frame can post what JSON cannot hold, such as a cycle. */
function asMessage(data: unknown): JsonObject | undefined {
  try {
    const message: unknown = JSON.parse(JSON.stringify(data));
    return isObject(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

export function hostApp(
  client: Client,
  preview: AppPreview,
  displayMode: AppDisplayMode = 'inline',
): HostedApp {
  const params = { path: { bindingId: preview.bindingId } };
  const listeners = new Set<() => void>();
  const { promise: ended, resolve: onEnded } = Promise.withResolvers<void>();
  const waiting: { message: JsonObject; key: string }[] = [];
  let state: AppState = {
    lifecycle: 'created',
    challenges: [],
    grants: [],
    violations: [],
    diagnostics: [],
    buildErrors: [],
    displayMode,
    log: [],
  };
  let post: Parameters<HostedApp['follow']>[0] | undefined;
  let unsentHost: AppHostContext | undefined;
  let isSending = false;
  let after = 0;

  function change(changes: Partial<AppState>): void {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  function end(ending: Ending): void {
    if (state.ending) return;
    change({ lifecycle: 'closed', ending, frame: undefined, challenges: [] });
    onEnded();
  }

  function deliver(message: JsonObject): void {
    change({ log: logged(state.log, 'host', message) });
    if (state.frame) post?.(message, state.frame.origin);
  }

  function markDropped(key: string, dropped: string): void {
    change({ log: state.log.map((entry) => (entry.key === key ? { ...entry, dropped } : entry)) });
  }

  /** The server will never answer this message, and the App must not wait for it. */
  function refuse({ id, method }: JsonObject, key: string, why: string): void {
    markDropped(key, why);
    if (id !== undefined && method)
      deliver({ jsonrpc: '2.0', id, error: { code: invalidRequest, message: why } });
  }

  /** One at a time, since the order of a handshake, or of a request and its cancellation, matters. */
  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    while (!state.ending) {
      const host = unsentHost;
      unsentHost = undefined;
      if (host)
        await answerOf(client.POST('/api/mcp/apps/{bindingId}/host-context', { params, body: { host } }));
      const next = post && waiting.shift();
      if (!next && !unsentHost) break;
      if (!next) continue;
      const { message, key } = next;
      const { data, failure } = await answerOf(
        client.POST('/api/mcp/apps/{bindingId}/messages', { params, body: { message } }),
      );
      if (failure) refuse(message, key, failure.message);
      else if (!data?.accepted) markDropped(key, 'It had no effect.');
    }
    isSending = false;
  }

  function handle(event: AppEvent): void {
    after = event.sequence;
    if (event.type === 'message') deliver(event.message);
    else if (event.type === 'frame') change({ frame: event.frame });
    else if (event.type === 'consent') change({ challenges: event.challenges, grants: event.grants });
    else if (event.type === 'outcome') change({ outcome: event.outcome });
    else if (event.type === 'violation') change({ violations: [...state.violations, event.violation] });
    else if (event.type === 'diagnostics') change({ diagnostics: event.diagnostics });
    else if (event.type === 'build') change({ buildErrors: event.errors });
    else if (event.type === 'lifecycle') {
      if (event.lifecycle === 'closed') end(event.reason ?? 'gone');
      else change({ lifecycle: event.lifecycle });
    } else if (event.effect.kind === 'display-mode') change({ displayMode: event.effect.mode });
    else if (event.effect.kind === 'open-link')
      window.open(event.effect.url, '_blank', 'noopener,noreferrer');
    else for (const { name, base64 } of event.effect.files) download(name, fromBase64(base64));
  }

  return {
    preview,
    ended,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async follow(toFrame, signal) {
      if (state.ending) return;
      const lost = new AbortController();
      const events = client.stream('/api/mcp/apps/{bindingId}/stream', {
        params: { ...params, query: { after } },
        signal: AbortSignal.any([signal, lost.signal]),
        onConnection({ state: link }) {
          if (link !== 'open') return lost.abort();
          post = toFrame;
          void send();
        },
      });
      signal.addEventListener('abort', () => {
        post = undefined;
      });
      for await (const { data, error } of events) {
        if (error) end('gone');
        else if ('sequence' in data) handle(data);
        if (state.ending) return;
      }
      if (lost.signal.aborted) end('lost');
    },
    receive(data) {
      const message = asMessage(data);
      const log = logged(state.log, 'app', message ?? { method: '(not JSON)' });
      const key = log.at(-1)?.key ?? '';
      change({ log });
      if (!message) return markDropped(key, 'JSON cannot hold this message.');
      if (waiting.length >= maxWaiting)
        return refuse(message, key, `${maxWaiting} messages are waiting already.`);
      const height = member(message.params, 'height');
      if (message.method === 'ui/notifications/size-changed' && typeof height === 'number')
        change({ height });
      waiting.push({ message, key });
      void send();
    },
    setHost(host) {
      unsentHost = { ...unsentHost, ...host };
      void send();
    },
    setDisplayMode: (mode) => change({ displayMode: mode }),
    decide(challengeId, approved, forSession) {
      change({ challenges: state.challenges.filter(({ id }) => id !== challengeId) });
      void answerOf(
        client.POST('/api/mcp/apps/{bindingId}/consent', {
          params,
          body: { challengeId, approved, forSession },
        }),
      );
    },
    revoke: () => void answerOf(client.DELETE('/api/mcp/apps/{bindingId}/consent', { params })),
    cancelCall: () => void answerOf(client.POST('/api/mcp/apps/{bindingId}/cancel', { params })),
    close() {
      if (!state.ending) void answerOf(client.POST('/api/mcp/apps/{bindingId}/close', { params }));
    },
    discard() {
      if (state.ending) return;
      void answerOf(client.DELETE('/api/mcp/apps/{bindingId}', { params, keepalive: true }));
      end('requested');
    },
  };
}

export function useAppState(app: HostedApp | undefined): AppState | undefined {
  const subscribe = useCallback(
    (notify: () => void) => {
      const stop = new AbortController();
      // An App may post faster than the page can draw.
      const unsubscribe = app?.subscribe(batched(notify, 0, stop.signal));
      return () => {
        stop.abort();
        unsubscribe?.();
      };
    },
    [app],
  );
  return useSyncExternalStore(subscribe, () => app?.state());
}
