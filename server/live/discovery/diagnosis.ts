import type {
  DevInstall,
  Host,
  HostDiagnosis,
  HostReport,
  HostStep,
  InstallReport,
} from '../../../generated/types.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { evidenceOf, installOf } from '../../hosts/index.ts';
import { readArtifact } from '../../plugin/artifact/artifact.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import { reportHost } from '../../ship/installs/host-report.ts';
import { devName } from '../../ship/installs/receipts.ts';

interface Situation {
  readonly env: Environment;
  readonly cwd: string;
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

export async function diagnoseHost(host: Host, situation: Situation): Promise<HostDiagnosis> {
  const { env, cwd, lease, dev } = situation;
  const problems = new Problems();
  // A development install differs from its epoch by design, so it is not compared with it.
  const artifact = lease && !dev ? problems.attempt(() => readArtifact(lease.root)) : undefined;
  const name = lease?.manifest.application.name;
  // The ordinary install is turned off on purpose while there is a development one.
  const only = dev?.pluginId ? [dev.pluginId.replace(/.*@/, '')] : name ? [name, devName(name)] : undefined;
  const { report, diagnostics } = await reportHost(installOf(host), {
    env,
    projectRoot: cwd,
    artifact,
    only,
  });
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
