import type { EventDecision, JsonObject, KernelEvent } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { limits } from '../../base/limits.ts';
import { plainPayload, plainPayloadFault } from '../../hosts/contract/payload.ts';
import { envelopeFault } from '../../hosts/wire/index.ts';
import { checkedSize, valueDocument } from '../document/document.ts';
import { element, isJsx } from '../document/element.ts';
import { toJson } from '../document/json.ts';
import type { Rendered } from '../document/render.ts';
import { observedInvocationId } from '../entry-observer.ts';
import { InvalidResult, messageOf } from '../errors.ts';
import { type AgentContext, setOnlyContext } from '../request/context.ts';
import { loadDefault } from '../request/load-module.ts';
import { localWork, nextTurn } from '../request/pending.ts';
import { clip } from '../request/render-events.ts';
import { openScope, Timeout } from '../request/scope.ts';
import type { RequestScope } from '../request/types.ts';
import type { Observation } from '../worker-contract.ts';
import { canonicalEvent, eventFacts } from './canonical.ts';
import type { Answering, EventOptions, EventResult, HandlerExport } from './contract.ts';
import { readDecision, refuses } from './decision.ts';
import { catchFaults, interruptAfter } from './faults.ts';
import type { CanonicalEvent, EventContext } from './types.ts';

async function loadHandler(options: EventOptions): Promise<Answering> {
  const { module } = options;
  const exported: HandlerExport =
    typeof module === 'string' ? await loadDefault<HandlerExport>(options.root, module) : module().default;
  if (typeof exported !== 'function') return exported.handler;
  return (context) => exported(plainPayload(context.canonical.payload), context);
}

function eventContext(
  options: EventOptions,
  scope: RequestScope,
  canonical: CanonicalEvent,
  native: JsonObject,
): EventContext {
  const { view } = options;
  const own: Omit<EventContext, keyof AgentContext> = {
    canonical,
    native,
    render(name, input = null) {
      if (name !== view?.name) {
        const known = view ? `The handler's view is ${view.name}.` : 'Add <name>.view.tsx beside <name>.ts.';
        throw new InvalidResult(`There is no view ${name}. ${known}`);
      }
      const props = {
        canonical,
        native,
        signal: scope.context.signal,
        renderInput: toJson(input, "The view's input"),
      };
      return element(async () => element(await loadDefault(options.root, view.module), props), {});
    },
  };
  // Not spread, which would make the signal.
  return Object.assign(scope.context, own);
}

async function render(scope: RequestScope, jsx: unknown): Promise<Rendered> {
  scope.kernel({ kind: 'render.start', phase: 'render' });
  const end = scope.time('render');
  const { renderJsx } = await import('../document/render.ts');
  const rendered = await renderJsx(jsx, scope.events, scope.context.signal);
  scope.kernel({ kind: 'render.finish', phase: 'render', durationMs: end() });
  return rendered;
}

function failureOf(error: unknown, phase: KernelEvent['phase']): NonNullable<EventResult['failure']> {
  const message = clip(messageOf(error));
  if (error instanceof Timeout) return { kind: 'timeout', message };
  // By name, since a CommonJS hook's view throws the class of the other copy of the runtime.
  if (error instanceof Error && error.name === 'InvalidResult') return { kind: 'invalid-result', message };
  return {
    kind: phase === 'execute' ? 'load' : 'threw',
    message,
    stack: error instanceof Error ? error.stack : undefined,
  };
}

function outcomeOf(answer: unknown): KernelEvent['outcome'] {
  if (isJsx(answer)) return 'render';
  return isObject(answer) && answer.outcome === 'deny' ? 'deny' : 'continue';
}

async function decide(
  options: EventOptions,
  scope: RequestScope,
  context: EventContext,
  willExit: boolean,
): Promise<EventResult> {
  let phase: KernelEvent['phase'] = 'execute';
  let refusal: EventDecision | undefined;
  try {
    scope.kernel({ kind: 'execute.start', phase });
    const { timeoutMs = limits.defaultElapsedMs } = options;
    scope.allow(timeoutMs);
    const handler = await scope.run(() => loadHandler(options));

    phase = 'handler';
    const handle = (): unknown => handler(context);
    // A loop would hold up a server for good. Any other hook that loops is left to its host, which gives up at the same time.
    const answer = await scope.handle(
      options.guard || options.isShared ? () => interruptAfter(timeoutMs, handle) : handle,
      outcomeOf,
    );
    const renders = isJsx(answer);
    if (renders) phase = 'render';
    const { document, thrown }: Rendered = renders
      ? await scope.run(() => render(scope, answer))
      : { document: valueDocument(answer), thrown: [] };
    if (!renders) checkedSize(document);
    if (thrown.length > 0 && !refuses(document)) throw thrown[0];
    const decision = readDecision(options.event, document);
    if (refuses(document)) refusal = decision;
    if (thrown.length > 0) throw thrown[0];
    if (options.state && willExit) await scope.run(localWork);
    await scope.finishState();
    // Node reports a rejection that nobody handles only after this turn, and it may be a check that never ran.
    if (options.guard && decision.outcome !== 'deny') await scope.run(nextTurn);
    if (!renders) scope.events.emit({ type: 'shell', document });
    scope.events.emit({ type: 'complete', document });
    return { decision, document };
  } catch (error) {
    const failure = failureOf(error, phase);
    await scope.finishState().catch(() => {});
    scope.abort(error);
    scope.events.emit({ type: 'error', error: { code: failure.kind, message: failure.message } });
    scope.kernel({
      kind: 'failure',
      phase,
      error: { name: error instanceof Error ? String(error.name).slice(0, 128) : 'Error' },
    });
    return { failure, refusal };
  }
}

/** A process that serves other requests beside the event, and lives on after it. */
interface SharedProcess {
  readonly signal: AbortSignal;
  catchFaults(scope: RequestScope): () => void;
}

/** Takes an event from its input to a decision. Without `shared`, it is the process's only one. Never rejects. */
export async function runEvent(
  options: EventOptions,
  input: unknown,
  observe: (observation: Observation) => void,
  shared?: SharedProcess,
): Promise<EventResult> {
  const { host, event } = options;
  const refused = (message: string): EventResult => ({ failure: { kind: 'invalid-input', message } });
  if (!isObject(input)) return refused('The input must be one JSON object.');
  const fault = host ? envelopeFault(host, event, input) : plainPayloadFault(input);
  if (fault) return refused(fault);
  const canonical = canonicalEvent(options, input);
  const facts = eventFacts(options, canonical, observedInvocationId());
  const scope = openScope(options, facts, shared?.signal, observe);
  if (!shared) setOnlyContext(scope.context);
  // An ES module loads in a promise's callback, so its `nextTick` waits for the handler. CommonJS must too.
  await undefined;
  const release = shared ? shared.catchFaults(scope) : catchFaults(scope, options);
  const context = eventContext(options, scope, canonical, host ? input : {});
  const result = await decide(options, scope, context, !shared);
  release();
  scope.close();
  return { canonical, ...result };
}
