import type {
  Invocation,
  KernelEvent,
  ProviderReport,
  ProviderRoute,
  RequestContext,
  Timing,
} from '../../../generated/types.ts';
import { validateKernelEvent } from '../../../generated/validators/kernel-event.ts';
import { validateProviderReport } from '../../../generated/validators/provider-report.ts';
import { validateRenderEvent } from '../../../generated/validators/render-event.ts';
import { validateRequestContext } from '../../../generated/validators/request-context.ts';
import { validateTiming } from '../../../generated/validators/timing.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan, serializedBytes } from '../../base/diagnostics/json.ts';
import { isObject } from '../../base/json.ts';
import type { History } from './history.ts';

/** Far past any document that the runtime renders, and well short of overflowing a stack. */
export const maxMessageDepth = 512;

/** For the context, timings and provider reports together. */
const maxReportBytes = 256 * 1024;

export interface Observations {
  /** Takes what the runtime reported. It came from the plugin's process, so it may be anything. */
  observe(message: unknown): void;
  gathered(): Pick<Invocation, 'context' | 'timings' | 'providers' | 'diagnostics'>;
}

export function createObservations(
  history: History,
  onKernel: (event: KernelEvent) => void,
  catalog: readonly ProviderRoute[] = [],
): Observations {
  const timings: Timing[] = [];
  const providers = new Map<string, ProviderReport>();
  let context: RequestContext | undefined;
  let reportBytes = 0;
  let dropped = 0;
  /** False for a plain script, a run that never began, and a handler that answered without rendering. */
  let isObserved = false;

  function addKernel(event: KernelEvent): void {
    if (event.kind === 'handler.start' || event.kind === 'render.start') isObserved = true;
    else if (event.kind === 'handler.outcome') isObserved = event.outcome === 'render';
    onKernel(event);
  }

  /** Providers load on demand, so their phase may come in several stretches. */
  function addTiming(timing: Timing): void {
    const earlier = timing.phase === 'providers' && timings.find(({ phase }) => phase === 'providers');
    if (earlier) earlier.durationMs += timing.durationMs;
    else timings.push(timing);
  }

  function fits(report: unknown): boolean {
    reportBytes += serializedBytes(report);
    return reportBytes <= maxReportBytes;
  }

  function accept(message: Record<string, unknown>): boolean {
    const { type, event, timing, provider } = message;
    if (type === 'render' && validateRenderEvent(event)) history.render(event);
    else if (type === 'kernel' && validateKernelEvent(event) && history.trace(event)) addKernel(event);
    else if (type === 'timing' && validateTiming(timing) && fits(timing)) addTiming(timing);
    else if (type === 'provider' && validateProviderReport(provider) && fits(provider)) {
      providers.set(provider.id, provider);
    } else if (type === 'context' && validateRequestContext(message.context) && fits(message.context)) {
      context = message.context;
    } else return false;
    return true;
  }

  return {
    observe(message) {
      if (!isObject(message) || nestsDeeperThan(message, maxMessageDepth) || !accept(message)) dropped += 1;
    },
    gathered: () => ({
      ...(context && { context }),
      timings,
      providers:
        isObserved || providers.size > 0
          ? [...providers.values()]
          : catalog.map(({ id, name }) => ({ id, name, status: 'unobserved' })),
      diagnostics:
        dropped === 0
          ? []
          : [diagnostic('AB8235', `${dropped} of the process's reports were malformed or past a limit.`)],
    }),
  };
}
