import { join } from 'node:path';
import type {
  ArtifactFile,
  BundleIdentity,
  Host,
  InstallReceipt,
  InstallRequest,
  Manifest,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { HostInstall } from '../../hosts/contract/install.ts';
import { hasManifest, readArtifact } from '../../plugin/artifact/artifact.ts';
import { requireSystem } from '../../plugin/artifact/systems.ts';
import { verifyArtifact } from './integrity.ts';

/** A folder that is ready to be installed in one host. */
export interface Bundle {
  readonly root: string;
  readonly plugin: BundleIdentity;
  /** Changes whenever any of the files does. */
  readonly digest: string;
  /** Whether a copy of it is replaced under a running host, and so needs generations. */
  readonly isLive?: boolean;
  readonly files: ArtifactFile[];
  readonly hasHooks: boolean;
}

export type Overrides = Pick<InstallRequest, 'replace' | 'force'>;

/** The artifact that can be found without running the project's config. */
export function nearbyArtifact(root: string): string | undefined {
  return [root, join(root, 'artifact')].find(hasManifest);
}

/** Not by `hooksOf`, which would put every host's rules into the installer that ships in each plugin. */
export function hasHooksFor({ executables }: Manifest, host: Host): boolean {
  const loaded = executables.nativeHooks?.filter(({ whyNotLoaded }) => !whyNotLoaded) ?? [];
  return [...executables.hooks, ...loaded].some((hook) => hook.host === host);
}

/** The artifact in `folder`, once it has proved to be intact and made for the host. */
export function openBundle(folder: string, { host: wanted, label, targets }: HostInstall): Bundle {
  const artifact = readArtifact(folder);
  const [problem, ...more] = verifyArtifact(artifact);
  if (problem) {
    const { code, message, ...detail } = problem;
    const rest = more.length > 0 ? ` \`validate --artifact\` lists ${more.length} more.` : '';
    throw new DiagnosticError(code, `${message}${rest} Nothing was installed.`, detail);
  }
  const { application, projections } = artifact.manifest;
  const projection = projections.find(({ host }) => targets.includes(host));
  if (!projection) {
    const built = projections.map(({ host }) => host).join(', ');
    throw new DiagnosticError('AB7001', `${application.name} was built for ${built}, and not for ${label}.`);
  }
  requireSystem(artifact.manifest);
  const { name, version } = application;
  const plugin = { name, version, marketplace: projection.marketplace };
  const hasHooks = hasHooksFor(artifact.manifest, wanted);
  return { ...artifact, digest: artifact.manifestDigest, plugin, hasHooks };
}

/** Why a bundle cannot take the place of an earlier install unasked. */
export function collision({ plugin, root, digest }: Bundle, earlier: InstallReceipt): DiagnosticError {
  const installed = `${plugin.name} ${earlier.plugin.version}`;
  if (earlier.plugin.version !== plugin.version) {
    return new DiagnosticError('AB7003', `${installed} is installed, and ${root} holds ${plugin.version}.`);
  }
  const moved = earlier.digest === digest && earlier.source !== root;
  const how = moved ? `from ${earlier.source}` : 'with other content';
  return new DiagnosticError('AB7004', `${installed} is already installed ${how}.`);
}

export function notOwned(what: string, recovery?: string): DiagnosticError {
  const message = `${what}, and agent-bundle did not put it there. Nothing was changed.`;
  return new DiagnosticError('AB7002', message, recovery ? { recovery } : {});
}
