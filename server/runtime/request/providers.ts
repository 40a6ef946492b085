import type { ProviderReport } from '../../../generated/types.ts';
import { messageOf, RequestError } from '../errors.ts';
import type { PluginOptions } from '../worker-contract.ts';
import type { AgentContext, ProviderContext, RequestFacts } from './context.ts';
import { withContext } from './context.ts';
import { loadDefault } from './load-module.ts';
import type { RequestScope } from './types.ts';

const maxMessageLength = 2000;

/** What `agent()` gives inside a factory, where waiting for a provider could mean waiting for itself. */
function factoryContext(context: AgentContext, name: string): AgentContext {
  const refuse = (what: string) => (): Promise<never> =>
    Promise.reject(
      new RequestError('AB4511', `The provider "${name}" may not ${what}. Do that in the route.`),
    );
  return {
    ...context,
    provider: refuse('ask for a provider'),
    state: { read: context.state.read, dispatch: refuse('change the state') },
  };
}

/** Gives the function that runs a provider's factory, and reports how that went. */
export function providerMounter(
  { root, providers = {} }: PluginOptions,
  facts: RequestFacts,
  scope: RequestScope,
  report: (provider: ProviderReport) => void,
): (name: string) => Promise<unknown> {
  const { context } = scope;
  const given: ProviderContext = {
    ...facts,
    signal: context.signal,
    state: { read: context.state.read },
    userConfig: context.userConfig,
  };
  /** Providers whose loading overlaps are one phase. */
  let phase: { running: number; count: number; readonly end: () => number } | undefined;

  function joinPhase(): () => void {
    if (!phase) scope.kernel({ kind: 'providers.start', phase: 'providers' });
    const joined = phase ?? { running: 0, count: 0, end: scope.time('providers') };
    phase = joined;
    joined.running += 1;
    joined.count += 1;
    return () => {
      if (--joined.running > 0) return;
      phase = undefined;
      const { count, end } = joined;
      scope.kernel({ kind: 'providers.finish', phase: 'providers', count, durationMs: end() });
    };
  }

  async function create(name: string, path: string): Promise<unknown> {
    const factory = await loadDefault(root, path);
    if (typeof factory !== 'function') throw new Error(`The provider "${name}" is not a function.`);
    return withContext(factoryContext(context, name), () => factory(given));
  }

  return async (name) => {
    const found = Object.hasOwn(providers, name) ? providers[name] : undefined;
    if (!found) {
      const known = Object.keys(providers).join(', ') || 'none';
      const message = `There is no provider "${name}". Add it in src/providers, or use one that is there: ${known}.`;
      throw new RequestError('AB4510', message);
    }
    const { id, path } = found;
    const leavePhase = joinPhase();
    const end = scope.time(`provider:${name}`);
    try {
      const value = await scope.run(() => create(name, path));
      report({ id, name, status: 'mounted', durationMs: end() });
      return value;
    } catch (error) {
      const message = messageOf(error).slice(0, maxMessageLength);
      report({ id, name, status: 'failed', durationMs: end(), message });
      throw error;
    } finally {
      leavePhase();
    }
  };
}
