import { loadBrowserKey } from '../../server/dev/browser-key.ts';
import { listen } from '../../server/dev/listen.ts';
import { openProject } from '../../server/epochs/project.ts';
import { workPath } from '../../server/files/work-directory.ts';
import { openFixtures } from '../../server/fixtures/project-fixtures.ts';
import { createAccess } from '../../server/http/access.ts';
import { serve } from '../../server/http/app.ts';
import { createInvocations } from '../../server/invocations/service.ts';
import { createChildPool } from '../../server/processes/pool.ts';
import { createRecorder } from '../../server/trace/recorder.ts';
import type { Reporter } from '../../server/trace/types.ts';
import { type Files, scratchProject } from '../support/project.ts';

/** The dev server's own parts, with its reporter at hand: running routes cannot fill Trace fast enough. */
export async function startTraceServer(files: Files = {}) {
  const { root, remove } = scratchProject(files);
  const recorder = createRecorder(root);
  const { reporter } = recorder;
  const { server, origin } = await listen(0);
  const pool = createChildPool({ directory: workPath(root, 'pool') });
  const project = openProject({ root, pool, reporter, watch: false });
  const invocations = createInvocations({ project, pool, reporter });
  const fixtures = openFixtures({ project, invocations, reporter });
  const access = createAccess(origin, [], loadBrowserKey(root));
  await serve(server, { access, recorder, project, invocations, fixtures });
  return {
    ...recorder,
    origin,
    access,
    project,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([fixtures.close(), invocations.close()]);
      await project.close();
      await pool.close();
      remove();
    },
  };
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
