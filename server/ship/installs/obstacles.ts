import type { BundleIdentity, Diagnostic, HookTrust, InstallObstacle } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import type { Environment, MarketplaceInstall } from '../../hosts/contract/install.ts';
import { pluginId } from '../../hosts/shared/environment.ts';
import { findHost } from './host-command.ts';
import { devName, InstallReceipts } from './receipts.ts';

interface Installed {
  readonly plugin: BundleIdentity;
  /** The folder that the host runs it from. */
  readonly path: string;
  /** The projects to look from, since one can have settings of its own. */
  readonly projectRoots: readonly string[];
  /** Undefined when it is not known. */
  readonly hasHooks?: boolean;
  /** The digest of its files. With it, the host is not asked again until they or its settings change. */
  readonly digest?: string;
}

interface Finding {
  readonly obstacle?: InstallObstacle;
  readonly diagnostic?: Diagnostic;
  readonly hookTrust?: HookTrust;
}

async function findUntrusted(
  host: MarketplaceInstall,
  installed: Installed,
  env: Environment,
): Promise<Finding> {
  const { label } = host;
  const id = pluginId(installed.plugin);
  const read = host.hookTrust;
  if (!read) return {};
  const unchecked = (why: string): Finding => ({
    obstacle: 'unchecked',
    hookTrust: 'unknown',
    diagnostic: diagnostic('AB8132', `${label} did not say whether it runs the hooks of ${id}: ${why}`),
  });
  try {
    const command = findHost(host, env);
    const hookTrust = await read({ ...installed, id, env, home: host.home(env), command });
    if (hookTrust === 'unknown') return unchecked('its answer has a state that is not known here.');
    if (hookTrust === 'untrusted' || hookTrust === 'modified') {
      const why = hookTrust === 'modified' ? 'changed since you trusted them' : 'are not trusted yet';
      const message = `${label} skips the hooks of ${id}, which ${why}.`;
      return { obstacle: 'untrusted', hookTrust, diagnostic: diagnostic('AB8131', message) };
    }
    if (hookTrust === 'disabled') {
      const message = `${label} has a hook of ${id} turned off.`;
      const recovery = `Turn it on with /hooks in ${label}.`;
      return { obstacle: 'hooks-off', diagnostic: diagnostic('AB7306', message, { recovery }) };
    }
    return !hookTrust && installed.hasHooks ? unchecked('it lists none of them.') : { hookTrust };
  } catch (error) {
    return unchecked(errorMessage(error));
  }
}

/** What keeps a host from running a plugin that it has installed, or its hooks. Nothing is written in its home. */
export async function findObstacle(
  host: MarketplaceInstall,
  installed: Installed,
  env: Environment,
): Promise<Finding> {
  const { plugin, projectRoots, hasHooks } = installed;
  const id = pluginId(plugin);
  const switches = projectRoots.map((root) => host.switches(id, env, root));
  const [pluginFix] = switches.flatMap((each) => each.plugin ?? []);
  const [hooksFix] = switches.flatMap((each) => each.hooks ?? []);
  if (pluginFix) {
    const isPaused = new InstallReceipts(host, env).read(devName(plugin.name))?.pausedPlugin === id;
    const recovery = isPaused ? 'Stop `agent-bundle dev`, whose install stands in for it.' : pluginFix;
    const message = `${host.label} has ${id} turned off.`;
    return { obstacle: 'disabled', diagnostic: diagnostic('AB7305', message, { recovery }) };
  }
  const [server] = switches.flatMap((each) => [...(each.servers ?? [])]);
  const ofServer =
    server &&
    diagnostic('AB7305', `${host.label} has the server ${server[0]} of ${id} turned off.`, {
      recovery: server[1],
    });
  if (hasHooks === false) return { diagnostic: ofServer };
  if (!hooksFix) {
    const found = await findUntrusted(host, installed, env);
    return { ...found, diagnostic: found.diagnostic ?? ofServer };
  }
  const message = `${host.label} has hooks turned off, so it runs none of ${id}.`;
  return { obstacle: 'hooks-off', diagnostic: diagnostic('AB7306', message, { recovery: hooksFix }) };
}
