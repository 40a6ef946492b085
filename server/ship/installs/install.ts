import { existsSync, realpathSync } from 'node:fs';
import type {
  BundleIdentity,
  InstallPlace,
  InstallRequest,
  InstallResult,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import { installOf } from '../../hosts/index.ts';
import { hasManifest, readArtifact } from '../../plugin/artifact/artifact.ts';
import type { Bundle } from './bundle.ts';
import { installCopy, uninstallCopy } from './copy.ts';
import { removeStrayDevCopies } from './dev-record.ts';
import { hostRunner } from './host-command.ts';
import { withHostLock } from './lock.ts';
import { installFromMarketplace, realFolder, uninstallFromMarketplace } from './marketplace.ts';
import { findObstacle } from './obstacles.ts';
import { InstallReceipts } from './receipts.ts';

interface InstallOptions extends Omit<InstallRequest, 'root' | 'from'> {
  readonly env: Environment;
  /** The project that a scope other than `user` is for. */
  readonly projectRoot: string;
}

function placeOf(
  { label, scopes }: HostInstall,
  { scope = 'user', projectRoot }: InstallOptions,
): InstallPlace {
  if (!scopes.includes(scope)) throw new DiagnosticError('AB7006', `${label} has no ${scope} scope.`);
  return scope === 'user' ? { scope } : { scope, projectRoot: realpathSync.native(projectRoot) };
}

export async function install(bundle: Bundle, options: InstallOptions): Promise<InstallResult> {
  const { env, projectRoot, replace, force } = options;
  const host = installOf(options.host);
  const place = placeOf(host, options);
  if (host.method === 'copy') return withHostLock(host, env, () => installCopy(host, bundle, env, options));
  // A host that is missing must not get a home.
  hostRunner(host, env);
  const result = await withHostLock(host, env, () => {
    removeStrayDevCopies(host, env);
    return installFromMarketplace(host, bundle, { env, place, replace, force });
  });
  const path = host.runsFrom(bundle.plugin, bundle.root, env);
  const installed = { ...bundle, path, projectRoots: [realFolder(projectRoot)] };
  const { obstacle, diagnostic } = await findObstacle(host, installed, env);
  return { ...result, ...(diagnostic && { obstacle, diagnostics: [diagnostic] }) };
}

/** The plugin in `folder`, or else the one that was installed from there. */
function pluginFrom(folder: string, host: HostInstall, env: Environment): BundleIdentity {
  const receipts = new InstallReceipts(host, env);
  const earlier = hasManifest(folder) ? undefined : receipts.from(realFolder(folder));
  if (earlier) return earlier.plugin;
  const { application, projections } = readArtifact(folder).manifest;
  const marketplace = projections.find((projection) => host.targets.includes(projection.host))?.marketplace;
  return receipts.read(application.name)?.plugin ?? { ...application, marketplace };
}

/** Removes the plugin that `folder` holds or held. Its durable state stays. */
export async function uninstall(folder: string, options: InstallOptions): Promise<InstallResult> {
  const { env, force = false } = options;
  const host = installOf(options.host);
  const place = placeOf(host, options);
  const remove = async (): Promise<InstallResult> => {
    const plugin = pluginFrom(folder, host, env);
    if (host.method === 'copy') return uninstallCopy(host, plugin.name, env, force);
    const result = await uninstallFromMarketplace(host, plugin, { env, place, force });
    removeStrayDevCopies(host, env);
    return result;
  };
  return existsSync(host.home(env)) ? withHostLock(host, env, remove) : remove();
}
