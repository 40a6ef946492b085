import type { CheckResult, Diagnostic, McpExecutable, McpRoute } from '../../../generated/types.ts';
import { diagnostic, hasErrors } from '../../base/diagnostics/diagnostic.ts';
import type { ProcessResult } from '../../base/processes/types.ts';
import { modulePath } from '../../compile/compiler/modules/graph.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { openProbePlace } from '../../plugin/workspace.ts';
import { resolveLaunch } from '../../runtime/mcp/launch.ts';
import type { LocalBuild } from '../invocations/local-build.ts';
import type { ProbeMessage, Tried } from './probe.ts';
import { probeTask } from './probe-task.ts';
import { type Check, failed, passed, skipped } from './results.ts';
import { startServer } from './start-servers.ts';

const timeoutMs = 120_000;
const shownOutput = 2000;

function rejectionResult(server: string, routes: readonly McpRoute[], tried: Tried): CheckResult {
  const { kind, name, status, reason = '', durationMs } = tried;
  const subject = `${kind}:${server}/${name}`;
  const source = routes.find(({ id }) => id === subject)?.source;
  const finding = {
    passed,
    skipped: skipped(reason),
    failed: failed([diagnostic('AB4812', `${subject} ${reason}.`, { sourcePath: source })]),
  }[status];
  return { kind: 'rejection', subject, name: 'rejects bad input', source, ...finding, durationMs };
}

function listingFaults(
  server: string,
  routes: readonly McpRoute[],
  messages: readonly ProbeMessage[],
  process: ProcessResult,
): Diagnostic[] {
  const listed = messages.find((message) => message.type === 'listed');
  if (!listed || process.ending !== 'finished') {
    const ending =
      process.ending === 'timeout' ? `It took more than ${timeoutMs / 1000} s.` : 'The check was stopped.';
    const cause = messages.find((message) => message.type === 'failed')?.message ?? ending;
    const frame = process.stderr.trim().slice(0, shownOutput) || undefined;
    return [diagnostic('AB4811', `The server "${server}" did not answer: ${cause}`, { frame })];
  }
  return routes
    .filter(({ kind, name }) => !listed.names[kind].includes(name))
    .map(({ id, source }) =>
      diagnostic('AB4811', `The server "${server}" does not list ${id}.`, { sourcePath: source }),
    );
}

async function checkServer(
  build: LocalBuild,
  artifact: Artifact,
  server: McpExecutable,
  signal: AbortSignal = new AbortController().signal,
): Promise<CheckResult[]> {
  const { name, launch } = server;
  const began = performance.now();
  const hasVariants = artifact.manifest.executables.mcpServers.some(
    (other) => other !== server && other.name === name,
  );
  const listing: CheckResult = {
    kind: 'listing',
    subject: `server:${name}`,
    name: `lists all its tools, resources and prompts${hasVariants ? ` for ${server.hosts.join(' and ')}` : ''}`,
    ...passed,
    durationMs: 0,
  };
  const listedWith = (diagnostics: Diagnostic[]): CheckResult => ({
    ...listing,
    status: hasErrors(diagnostics) ? 'failed' : 'passed',
    diagnostics,
    durationMs: performance.now() - began,
  });
  if (!launch) return [{ ...listing, ...skipped('It is reached over HTTP.') }];
  // Nothing says that a plain server checks its input, so bad input could make it act.
  if (server.asWritten) return [listedWith(await startServer(artifact, server, signal))];
  const routes = artifact.manifest.routes.servers.find((each) => each.name === name)?.routes ?? [];
  const tools = routes.filter(({ kind }) => kind === 'tool');
  const modules = tools.map((tool) => [tool.name, modulePath(tool.source)] as const);
  const messages: ProbeMessage[] = [];
  const { cwd: workspace, variables, close } = await openProbePlace();
  const { command, args, env, cwd } = resolveLaunch(launch, artifact.root, { ...process.env, ...variables });
  const ended = await build.pool
    .run({
      root: { root: artifact.root, files: artifact.manifest.files },
      task: probeTask,
      input: { command, args, cwd, modules },
      cwd: workspace,
      env: { ...env, ...variables },
      timeoutMs,
      signal,
      onMessage: (message) => messages.push(message),
    })
    .finally(close);
  const tried = messages.filter((message) => message.type === 'tried');
  return [
    listedWith(listingFaults(name, routes, messages, ended)),
    ...tried.map((message) => rejectionResult(name, routes, message)),
  ];
}

export function serverChecks(build: LocalBuild, artifact: Artifact): Check[] {
  return artifact.manifest.executables.mcpServers.map(
    (server) => (signal) => checkServer(build, artifact, server, signal),
  );
}
