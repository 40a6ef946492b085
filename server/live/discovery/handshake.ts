import type { Diagnostic, Handshake, McpExecutable } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import type { Connection } from '../../base/jsonrpc/frames.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { type ConnectionOptions, openConnection } from '../../invoke/mcp/connection.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import { openProbePlace } from '../../plugin/workspace.ts';

const patienceMs = 15_000;
const shownOutput = 2000;
const params = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'agent-bundle-handshake', version: '1' },
};

async function initialize(
  server: McpExecutable,
  place: Pick<ConnectionOptions, 'root' | 'cwd' | 'env'>,
): Promise<Diagnostic[]> {
  let connection: Connection | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stderr = '';
  const fault = await new Promise<string | undefined>((resolve) => {
    timer = setTimeout(resolve, patienceMs, `gave no answer in ${patienceMs / 1000} s`);
    connection = openConnection({
      ...place,
      server,
      onStderr(text) {
        stderr = (stderr + text).slice(-shownOutput);
      },
      onFrame({ id, method, result, error }) {
        if (id !== 1 || method) return;
        const agreed = typeof fields(result).protocolVersion === 'string';
        resolve(agreed ? undefined : `answered ${JSON.stringify(error ?? result).slice(0, shownOutput)}`);
      },
    });
    void connection.ended.then(resolve);
    connection.send({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  }).catch((error: unknown) => `could not start (${errorMessage(error)})`);
  clearTimeout(timer);
  await connection?.close();
  if (!fault) return [];
  return [
    diagnostic('AB8130', `The server "${server.name}" ${fault}.`, { frame: stderr.trim() || undefined }),
  ];
}

/** Starts each stdio server of an epoch in a scratch folder, and ends it once it has answered. */
export async function shakeHands(
  { root, manifest, epoch }: EpochLease,
  env: Environment,
): Promise<Handshake> {
  const servers = manifest.executables.mcpServers.filter(({ launch }) => launch);
  const { cwd, variables, close } = await openProbePlace();
  const place = { root, cwd, env: { ...env, ...variables } };
  const found = await Promise.all(servers.map((server) => initialize(server, place))).finally(close);
  const diagnostics = found.flat();
  const verdict = diagnostics.length > 0 ? 'failed' : 'passed';
  return {
    state: servers.length > 0 ? verdict : 'skipped',
    epochId: epoch.id,
    servers: servers.map(({ name }) => name),
    diagnostics,
  };
}
