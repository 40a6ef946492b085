import { useEffect, useRef, useState } from 'react';
import type {
  AppOpenRequest,
  Client,
  Diagnostic,
  JsonObject,
  McpSession,
  McpSessionBinding,
} from '../../../client/browser.ts';
import { type Answer, answerOf, useConnection } from '../../shared/connection/connection.ts';
import { type HostedApp, hostApp } from './hosted-app.ts';

interface Shown {
  app?: HostedApp;
  leaving?: HostedApp;
  failure?: Diagnostic;
  /** The latest attempt, whether or not it came to an App. */
  last?: { binding: McpSessionBinding; request: AppOpenRequest };
  /** Present while an App is being opened. */
  abort?: () => void;
}

export interface Preview extends Shown {
  /** `earlier` is the result to show if the server refuses a call that was to be read-only. */
  open: (binding: McpSessionBinding, request: AppOpenRequest, earlier?: JsonObject) => void;
}

function closeSession(client: Client, { id: sessionId }: McpSession): void {
  void answerOf(
    client.DELETE('/api/mcp/sessions/{sessionId}', { params: { path: { sessionId } }, keepalive: true }),
  );
}

/** Reuses the open MCP session, so that what its server remembers carries over from call to call. */
async function sessionFor(
  client: Client,
  binding: McpSessionBinding,
  known: McpSession | undefined,
): Promise<Answer<{ session: McpSession }>> {
  if (known?.binding.epochId === binding.epochId && known.binding.target === binding.target) {
    const params = { path: { sessionId: known.id } };
    const answer = await answerOf(client.GET('/api/mcp/sessions/{sessionId}', { params }));
    if (answer.data?.session.connection.state === 'open') return answer;
  }
  return answerOf(client.POST('/api/mcp/sessions', { body: binding }));
}

/** An App leaf's MCP session, and the App that is bound to it. Both end when the leaf is left. */
export function usePreview(): Preview {
  const { client } = useConnection();
  const [shown, setShown] = useState<Shown>({});
  const held = useRef<{ session?: McpSession; app?: HostedApp; attempt?: AbortController }>({}).current;
  /** Sessions whose App is still tearing down. The page may be left before it has. */
  const replaced = useRef(new Set<McpSession>()).current;

  useEffect(() => {
    function release(): void {
      held.attempt?.abort();
      if (held.session) closeSession(client, held.session);
      held.session = undefined;
      for (const session of replaced) closeSession(client, session);
      replaced.clear();
    }
    window.addEventListener('pagehide', release);
    return () => {
      window.removeEventListener('pagehide', release);
      release();
    };
  }, [client, held, replaced]);

  async function bind(binding: McpSessionBinding, body: AppOpenRequest, signal: AbortSignal): Promise<Shown> {
    const { session: known, app: leaving } = held;
    const { data, failure } = await sessionFor(client, binding, known);
    if (!data) return { failure, leaving };
    const { session } = data;
    if (signal.aborted) {
      if (session.id !== known?.id) closeSession(client, session);
      return {};
    }
    held.session = session;
    if (known && known.id !== session.id) {
      replaced.add(known);
      void Promise.resolve(leaving?.ended).then(() => replaced.delete(known) && closeSession(client, known));
    }
    const params = { path: { sessionId: session.id } };
    const opened = await answerOf(client.POST('/api/mcp/sessions/{sessionId}/apps', { params, body }));
    const app = opened.data && hostApp(client, opened.data.preview, body.host.displayMode);
    if (signal.aborted) app?.discard();
    return { app, leaving, failure: opened.failure };
  }

  async function open(
    binding: McpSessionBinding,
    request: AppOpenRequest,
    earlier?: JsonObject,
  ): Promise<void> {
    held.attempt?.abort();
    const attempt = new AbortController();
    held.attempt = attempt;
    const last = { binding, request };
    function abort(): void {
      attempt.abort();
      held.app?.discard();
      setShown({});
    }
    // The App on show stays until the next one is there, so that a save does not blank the stage.
    setShown((before) => ({ ...before, failure: undefined, last, abort }));
    const next = await bind(binding, request, attempt.signal);
    if (attempt.signal.aborted) return;
    if (next.failure?.code === 'AB8283' && earlier) return open(binding, { ...request, result: earlier });
    held.app?.close();
    held.app = next.app;
    setShown({ ...next, last });
  }

  return { ...shown, open: (...call) => void open(...call) };
}
