import { realpathSync } from 'node:fs';
import type {
  BundleIdentity,
  Host,
  InstallPlace,
  InstallResult,
  InstallScope,
} from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { hostInstalls } from '../hosts/install.ts';
import type { Environment, HostInstall } from '../hosts/install-types.ts';
import { hasManifest, readArtifact } from './artifact.ts';
import type { Bundle } from './bundle.ts';
import { installCopy, uninstallCopy } from './copy.ts';
import { Receipts } from './receipts.ts';
import { installFromMarketplace } from './register.ts';
import { realFolder } from './standing.ts';
import { uninstallFromMarketplace } from './unregister.ts';

export interface InstallOptions {
  readonly host: Host;
  readonly env: Environment;
  readonly scope?: InstallScope;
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

export async function install(
  bundle: Bundle,
  options: InstallOptions & { replace?: boolean },
): Promise<InstallResult> {
  const { env, replace = false } = options;
  const host = hostInstalls[options.host];
  const place = placeOf(host, options);
  if (host.method === 'copy') return installCopy(host, bundle, env, replace);
  return installFromMarketplace(host, bundle, { env, place, replace });
}

/** The plugin in `folder`, or else the one that was installed from there. */
function pluginFrom(folder: string, host: HostInstall, env: Environment): BundleIdentity {
  const receipts = new Receipts(host, env);
  if (!hasManifest(folder)) {
    const source = realFolder(folder);
    const receipt = receipts
      .names()
      .map((name) => receipts.read(name))
      .find((found) => found?.source === source);
    if (receipt) return receipt.plugin;
  }
  const { application, projections } = readArtifact(folder).manifest;
  const marketplace = projections.find((projection) => host.targets.includes(projection.host))?.marketplace;
  return receipts.read(application.name)?.plugin ?? { ...application, marketplace };
}

/** Removes the plugin that `folder` holds or held. Its durable state stays. */
export async function uninstall(
  folder: string,
  options: InstallOptions & { force?: boolean },
): Promise<InstallResult> {
  const { env, force = false } = options;
  const host = hostInstalls[options.host];
  const place = placeOf(host, options);
  const plugin = pluginFrom(folder, host, env);
  if (host.method === 'copy') return uninstallCopy(host, plugin.name, env, force);
  return uninstallFromMarketplace(host, plugin, { env, place, force });
}
