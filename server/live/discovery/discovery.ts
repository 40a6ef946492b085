import type { Handshake, Host, HostDiagnosis } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allInstalls } from '../../hosts/index.ts';
import { connectOnce } from '../../invoke/mcp/one-shot.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import type { DevInstalls } from '../installs/service.ts';
import { diagnoseHost } from './diagnosis.ts';

export interface Discovery {
  hosts(): Promise<HostDiagnosis[]>;
  handshake(host: Host): Promise<Handshake>;
}

const freshMs = 3000;
const handshakeTimeoutMs = 15_000;

/** Starts each stdio server of an epoch in a scratch folder, and ends it once it has answered. */
async function shakeHands(artifact: EpochLease): Promise<Handshake> {
  const servers = artifact.manifest.executables.mcpServers.filter(({ launch }) => launch);
  const results = await Promise.all(
    servers.map((server) =>
      connectOnce({ artifact, server, timeoutMs: handshakeTimeoutMs }, async () => true),
    ),
  );
  const diagnostics = results.flatMap(({ value, diagnostics: [fault] }) =>
    value || !fault ? [] : diagnostic('AB8130', fault.message, { frame: fault.frame }),
  );
  const verdict = diagnostics.length > 0 ? 'failed' : 'passed';
  return {
    state: servers.length > 0 ? verdict : 'skipped',
    epochId: artifact.epoch.id,
    servers: servers.map(({ name }) => name),
    diagnostics,
  };
}

/** Callers with one key share the work while it runs, and its result for `keepMs` more. */
function sharing<Result>(keepMs: number): (key: string, work: () => Promise<Result>) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (key, work) => {
    const result =
      results.get(key) ?? work().finally(() => setTimeout(() => results.delete(key), keepMs).unref());
    results.set(key, result);
    return result;
  };
}

interface Deps {
  readonly project: Project;
  readonly installs: DevInstalls;
}

export function createDiscovery({ project, installs }: Deps, env: Environment): Discovery {
  const diagnoses = sharing<HostDiagnosis>(freshMs);
  const handshakes = sharing<Handshake>(0);

  async function diagnose(host: Host): Promise<HostDiagnosis> {
    const lease = project.lease();
    const dev = installs.status(host);
    const step = installs.step(host);
    const key = JSON.stringify([host, dev ?? lease?.epoch.id]);
    return diagnoses(key, () => diagnoseHost(host, { env, cwd: project.root, lease, dev, step })).finally(
      lease?.release,
    );
  }

  return {
    hosts: () => Promise.all(allInstalls.map(({ host }) => diagnose(host))),
    async handshake(host) {
      const lease = project.lease(installs.status(host)?.epochId);
      if (!lease) return { state: 'skipped', servers: [], diagnostics: [] };
      return handshakes(lease.epoch.id, () => shakeHands(lease)).finally(lease.release);
    },
  };
}
