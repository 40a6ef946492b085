import { limits } from '../../base/limits.ts';
import { checkedProgress } from '../document/components.ts';
import { seedVariable } from '../entry-observer.ts';
import type { StateHandle } from '../state/define.ts';
import { openUserConfig } from '../user-config.ts';
import type { Observation, PluginOptions } from '../worker-contract.ts';
import type { AgentContext, RequestFacts } from './context.ts';
import { withContext } from './context.ts';
import { PendingCalls } from './pending.ts';
import { clip, createRenderEvents, uptimeMs } from './render-events.ts';
import type { RequestScope } from './types.ts';

const processStartedAt = new Date(Date.now() - uptimeMs()).toISOString();

export class Timeout extends Error {
  override readonly name = 'TimeoutError';
  readonly maxElapsedMs: number;

  constructor(maxElapsedMs: number) {
    super(`The route did not finish within ${maxElapsedMs} ms.`);
    this.maxElapsedMs = maxElapsedMs;
  }
}

export function openScope(
  options: PluginOptions,
  facts: RequestFacts,
  cancellation: AbortSignal | undefined,
  observer?: (observation: Observation) => void,
): RequestScope {
  // The signal is made on first use, because loading its class takes a hook longer than its own work.
  let controller: AbortController | undefined;
  let aborted: { readonly reason: unknown } | undefined;
  const running = new Set<(reason: unknown) => void>();
  let observe = observer;
  let deadline: NodeJS.Timeout | undefined;
  let allowed: { readonly maxElapsedMs: number; readonly until: number } | undefined;
  let sequence = 0;

  // Providers and state are imported on first use, because a hook must start fast.
  const provided = new Map<string, Promise<unknown>>();
  let mounter: Promise<(name: string) => Promise<unknown>> | undefined;
  const stateCalls = new PendingCalls();
  let opened: Promise<StateHandle> | undefined;

  function abort(reason: unknown): void {
    if (aborted) return;
    aborted = { reason };
    for (const stop of running) stop(reason);
    controller?.abort(reason);
  }

  function setDeadline(maxElapsedMs: number, leftMs: number): void {
    clearTimeout(deadline);
    allowed = { maxElapsedMs, until: uptimeMs() + leftMs };
    deadline = setTimeout(() => abort(new Timeout(maxElapsedMs)), leftMs);
  }

  function provider(name: string): Promise<unknown> {
    mounter ??= import('./providers.ts').then(({ providerMounter }) =>
      providerMounter(options, facts, scope, (report) => observe?.({ type: 'provider', provider: report })),
    );
    const value = provided.get(name) ?? mounter.then((mount) => mount(name));
    // A route may start a provider early and never wait for it.
    value.catch(() => {});
    provided.set(name, value);
    return value;
  }

  function state(): Promise<StateHandle> {
    opened ??= import('../state/open.ts').then(({ openState }) =>
      openState(options, context, (snapshot) => observe?.({ type: 'state', ...snapshot })),
    );
    return opened;
  }

  const events = createRenderEvents((event) => observe?.({ type: 'render', event }));
  const context: AgentContext = {
    ...facts,
    get signal() {
      controller ??= new AbortController();
      if (aborted) controller.abort(aborted.reason);
      return controller.signal;
    },
    process: { pid: process.pid, startedAt: processStartedAt },
    provider,
    userConfig: openUserConfig(
      options.userConfig,
      facts.host.state === 'available' ? facts.host.value.name : undefined,
    ),
    state: {
      read: () => stateCalls.add(state().then((handle) => handle.read())),
      dispatch: (name, payload, given) =>
        stateCalls.add(state().then((handle) => handle.dispatch(name, payload, given))),
    },
    progress: {
      report(reported) {
        const progress = checkedProgress('progress.report()', reported);
        if (progress.message) progress.message = clip(progress.message);
        if (!aborted) events.offer({ type: 'progress', ...progress });
      },
    },
  };

  const cancel = (): void => abort(new DOMException('The request was cancelled.', 'AbortError'));
  if (cancellation?.aborted) cancel();
  cancellation?.addEventListener('abort', cancel);
  observe?.({ type: 'context', context: facts });
  // A test's state is checked and reported, even where the route does not use it.
  if (options.state && process.env[seedVariable]) void context.state.read();

  const scope: RequestScope = {
    options,
    context,
    events,
    kernel(event) {
      observe?.({ type: 'kernel', event: { ...event, at: new Date().toISOString(), sequence: ++sequence } });
    },
    time(phase) {
      const startedAt = new Date().toISOString();
      const start = uptimeMs();
      return () => {
        const durationMs = uptimeMs() - start;
        observe?.({ type: 'timing', timing: { phase, startedAt, durationMs } });
        return durationMs;
      };
    },
    allow(wanted = limits.defaultElapsedMs) {
      const maxElapsedMs = Math.min(wanted, limits.maxElapsedMs);
      setDeadline(maxElapsedMs, maxElapsedMs);
    },
    pause() {
      clearTimeout(deadline);
      const pausedAt = uptimeMs();
      return () => allowed && setDeadline(allowed.maxElapsedMs, Math.max(0, allowed.until - pausedAt));
    },
    run: (work) =>
      new Promise((resolve, reject) => {
        if (aborted) throw aborted.reason;
        running.add(reject);
        withContext(context, async () => work())
          .finally(() => running.delete(reject))
          .then(resolve, reject);
      }),
    async handle(handler, outcomeOf) {
      const phase = 'handler';
      scope.kernel({ kind: 'handler.start', phase });
      const end = scope.time(phase);
      const result = await scope.run(handler);
      scope.kernel({ kind: 'handler.outcome', phase, outcome: outcomeOf(result), durationMs: end() });
      return result;
    },
    finishState: () => scope.run(() => stateCalls.finish()),
    abort,
    close() {
      observe = undefined;
      allowed = undefined;
      clearTimeout(deadline);
      cancellation?.removeEventListener('abort', cancel);
    },
  };
  return scope;
}
