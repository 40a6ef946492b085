import type { Handshake, Host, HostDiagnosis } from '../../../generated/types.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allInstalls } from '../../hosts/index.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import type { DevInstalls } from '../installs/service.ts';
import { diagnoseHost } from './diagnosis.ts';
import { shakeHands } from './handshake.ts';

export interface Discovery {
  hosts(): Promise<HostDiagnosis[]>;
  handshake(host: Host): Promise<Handshake>;
}

const freshMs = 3000;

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
      return handshakes(lease.epoch.id, () => shakeHands(lease, env)).finally(lease.release);
    },
  };
}
