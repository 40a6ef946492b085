import type { Environment } from '../../hosts/install-types.ts';
import { isProviderKey } from '../../hosts/provider-keys.ts';
import { workspaceVariables } from '../../plugin/workspace.ts';
import type { AgentTask } from './types.ts';

/** These lead to a dev server, or to the state of the plugin from whose hook or server the eval was started. */
const leadsOutside = /^AGENT_BUNDLE_|(^|_)PLUGIN_(DATA|ROOT)$/;

/** The user's environment, without a provider's key or a way to a plugin's real state. */
export function inheritedEnvironment(): Environment {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isProviderKey(name) && !leadsOutside.test(name)),
  );
}

/** What every agent, grader, editor and `setup` starts with. */
export function environmentOf(
  { workspace, stateDir }: Pick<AgentTask, 'workspace' | 'stateDir'>,
  variables: Environment,
): Environment {
  const here = workspaceVariables({ source: 'scratch', path: workspace });
  return { ...inheritedEnvironment(), ...here, ...variables, AGENT_BUNDLE_STATE_ROOT: stateDir };
}
