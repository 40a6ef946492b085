import type { DevInstall, Host, HostDiagnosis, HostReport, HostStep } from '../../generated/types.ts';
import { Problems } from '../compiler/problems.ts';
import { diagnostic, errorMessage } from '../diagnostics/diagnostic.ts';
import type { EpochLease } from '../epochs/types.ts';
import { hookTrustReaders } from '../hosts/hook-trust.ts';
import { hostInstalls } from '../hosts/install.ts';
import { pluginId } from '../hosts/install-paths.ts';
import type { Environment } from '../hosts/install-types.ts';
import { evidenceOf } from '../hosts/tolerance.ts';
import { readArtifact } from '../installs/artifact.ts';
import { reportHost } from '../installs/host-report.ts';

interface Situation {
  readonly env: Environment;
  readonly cwd: string;
  readonly lease?: EpochLease;
  readonly dev?: DevInstall;
  readonly step?: HostStep;
}

type Attachment = Pick<HostDiagnosis, 'attached' | 'pluginPath' | 'epochId' | 'step'> & { id?: string };

function attachmentOf({ installs }: HostReport, { lease, dev, step }: Situation): Attachment {
  if (dev?.epochId) {
    const { destination, epochId } = dev;
    return { attached: 'development', pluginPath: destination, epochId, step, id: dev.pluginId };
  }
  const own = installs.find(({ name }) => name === lease?.manifest.application.name);
  if (!lease || (own?.state !== 'installed' && own?.state !== 'modified')) return { attached: 'none' };
  const epochId = own.matchesArtifact ? lease.epoch.id : undefined;
  return { attached: 'installed', pluginPath: own.path, epochId, id: pluginId(lease.manifest.application) };
}

export async function diagnoseHost(host: Host, situation: Situation): Promise<HostDiagnosis> {
  const { env, cwd, lease, dev } = situation;
  const { label } = hostInstalls[host];
  const problems = new Problems();
  // A development install differs from its epoch by design, so it is not compared with it.
  const artifact = lease && !dev ? problems.attempt(() => readArtifact(lease.root)) : undefined;
  const { report, diagnostics } = await reportHost(hostInstalls[host], env, artifact);
  problems.add(...(dev?.diagnostics ?? []), ...diagnostics);
  const { found, home, executable, version } = report;
  const { id, ...attachment } = attachmentOf(report, situation);

  const asked =
    id && executable ? hookTrustReaders[host]?.({ command: executable, cwd, env }, id) : undefined;
  const hookTrust = await asked?.catch((error: unknown) => {
    problems.add(diagnostic('AB8132', `${label} did not list its hooks: ${errorMessage(error)}`));
    return 'unknown' as const;
  });
  if (hookTrust === 'untrusted' || hookTrust === 'modified') {
    const why = hookTrust === 'modified' ? 'changed since you trusted them' : 'are not trusted yet';
    problems.add(diagnostic('AB8131', `${label} skips the hooks of ${id}, which ${why}.`));
  }
  return {
    host,
    ...evidenceOf(host),
    found,
    home,
    executable,
    version,
    ...attachment,
    hookTrust,
    diagnostics: problems.diagnostics,
  };
}
