import type {
  DevInstall,
  Handshake,
  Host,
  HostDiagnosis,
  HostReport,
  HostStep,
  InstallReport,
} from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allInstalls, evidenceOf, installOf } from '../../hosts/index.ts';
import { connectOnce } from '../../invoke/mcp/one-shot.ts';
import { readArtifact } from '../../plugin/artifact/artifact.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import { reportHost } from '../../ship/installs/host-report.ts';
import { devName } from '../../ship/installs/receipts.ts';
import type { DevInstalls } from '../installs/service.ts';

interface Situation {
  readonly env: Environment;
  readonly projectRoot: string;
  readonly lease?: EpochLease;
  readonly dev?: DevInstall;
  readonly step?: HostStep;
}

type Attachment = Pick<
  HostDiagnosis,
  'attached' | 'pluginPath' | 'epochId' | 'step' | 'hookTrust' | 'obstacle'
>;

function runningOf({ state, hookTrust }: InstallReport): Pick<Attachment, 'hookTrust' | 'obstacle'> {
  const isOfFiles =
    state === 'installed' || state === 'modified' || state === 'missing' || state === 'dangling';
  return { hookTrust, obstacle: isOfFiles ? undefined : state };
}

function attachmentOf({ installs }: HostReport, { lease, dev, step }: Situation): Attachment {
  const present = installs.filter(({ state }) => state !== 'missing' && state !== 'dangling');
  const live = dev?.epochId && present.find(({ path }) => path === dev.destination);
  if (live)
    return { attached: 'development', pluginPath: live.path, epochId: dev.epochId, step, ...runningOf(live) };
  const own = present.find(({ name }) => name === lease?.manifest.application.name);
  if (!lease || !own) return { attached: 'none' };
  const epochId = own.matchesArtifact ? lease.epoch.id : undefined;
  return { attached: 'installed', pluginPath: own.path, epochId, ...runningOf(own) };
}

async function diagnoseHost(host: Host, situation: Situation): Promise<HostDiagnosis> {
  const { env, projectRoot, lease, dev } = situation;
  const problems = new Problems();
  // A development install differs from its epoch by design, so it is not compared with it.
  const artifact = lease && !dev ? problems.attempt(() => readArtifact(lease.root)) : undefined;
  const name = lease?.manifest.application.name;
  // The ordinary install is turned off on purpose while there is a development one.
  const only = dev?.pluginId ? [dev.pluginId.replace(/.*@/, '')] : name ? [name, devName(name)] : undefined;
  const { report, diagnostics } = await reportHost(installOf(host), { env, projectRoot, artifact, only });
  problems.add(...(dev?.diagnostics ?? []), ...diagnostics);
  const { found, home, executable, version } = report;
  return {
    host,
    ...evidenceOf(host),
    found,
    home,
    executable,
    version,
    ...attachmentOf(report, situation),
    diagnostics: problems.diagnostics,
  };
}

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
    const situation = { env, projectRoot: project.root, lease, dev, step: installs.step(host) };
    const key = JSON.stringify([host, dev ?? lease?.epoch.id]);
    return diagnoses(key, () => diagnoseHost(host, situation)).finally(lease?.release);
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
