import type { Reporter } from '../../server/base/trace/types.ts';
import { runDevServer } from '../../server/main/dev/server.ts';
import { type Files, scratchProject } from '../support/project.ts';

/** The dev server with its reporter at hand: running routes cannot fill Trace fast enough. */
export async function startTraceServer(files: Files = {}) {
  const { root, remove } = scratchProject(files);
  const { access, recorder, close } = await runDevServer({ root, port: 0 });
  return { ...recorder, origin: access.origin, access, close: () => close().finally(remove) };
}

/** Reports two entries: a tool call in a host session. Every tenth call fails. */
export function reportCall(reporter: Reporter, sessionId: string, call: number) {
  const routeId = `tool:notes/t${call % 7}`;
  const correlation = {
    sessionId,
    mcpSessionId: `mcp_${sessionId}`,
    mcpRequestId: `${call}`,
    routeId,
    host: 'claude',
  };
  const entry = { source: 'mcp', summary: `${routeId} call-${call}.`, correlation } as const;
  const durationMs = 5 + (call % 40);
  const occurredAt = new Date(Date.now() - durationMs).toISOString();
  reporter.trace({ ...entry, kind: 'mcp.request', status: 'running', occurredAt });
  reporter.trace({ ...entry, kind: 'mcp.response', status: call % 10 === 9 ? 'error' : 'ok', durationMs });
}
