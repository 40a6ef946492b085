import type { AgentDocument, JsonObject, KernelEvent } from '../../../generated/types.ts';
import { plainPayload, plainPayloadFault } from '../../hosts/event-payload.ts';
import { envelopeFault } from '../../hosts/events.ts';
import { checkedSize, valueDocument } from '../document/document.ts';
import { element, isJsx } from '../document/element.ts';
import { isObject, toJson } from '../document/json.ts';
import { InvalidResult, messageOf } from '../errors.ts';
import { setOnlyContext } from '../request/current.ts';
import { loadDefault } from '../request/load-module.ts';
import { clip } from '../request/render-events.ts';
import { openScope, type RequestScope, Timeout } from '../request/scope.ts';
import { canonicalEvent, eventFacts } from './canonical.ts';
import type { Answering, EventCall, EventOptions, EventResult, HandlerExport } from './contract.ts';
import { readDecision } from './decision.ts';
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
  return {
    ...scope.context,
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
}

async function render(scope: RequestScope, jsx: unknown): Promise<AgentDocument> {
  scope.kernel({ kind: 'render.start', phase: 'render' });
  const end = scope.time('render');
  const { renderJsx } = await import('../document/render.ts');
  const document = await renderJsx(jsx, scope.events, scope.context.signal);
  scope.kernel({ kind: 'render.finish', phase: 'render', durationMs: end() });
  return document;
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

async function decide(
  options: EventOptions,
  scope: RequestScope,
  context: EventContext,
): Promise<EventResult> {
  let phase: KernelEvent['phase'] = 'execute';
  try {
    scope.kernel({ kind: 'execute.start', phase });
    scope.allow(options.timeoutMs);
    const handler = await scope.run(() => loadHandler(options));

    phase = 'handler';
    scope.kernel({ kind: 'handler.start', phase });
    const endHandler = scope.time(phase);
    const answer = await scope.run(() => handler(context));
    const renders = isJsx(answer);
    const plainOutcome = isObject(answer) && answer.outcome === 'deny' ? 'deny' : 'continue';
    scope.kernel({
      kind: 'handler.outcome',
      phase,
      outcome: renders ? 'render' : plainOutcome,
      durationMs: endHandler(),
    });

    if (renders) phase = 'render';
    const document = renders ? await scope.run(() => render(scope, answer)) : valueDocument(answer);
    if (!renders) checkedSize(document);
    const decision = readDecision(options.event, document);
    if (!renders) scope.events.emit({ type: 'shell', document });
    scope.events.emit({ type: 'complete', document });
    return { decision, document };
  } catch (error) {
    const failure = failureOf(error, phase);
    scope.abort(error);
    scope.events.emit({ type: 'error', error: { code: failure.kind, message: failure.message } });
    scope.kernel({
      kind: 'failure',
      phase,
      error: { name: error instanceof Error ? String(error.name).slice(0, 128) : 'Error' },
    });
    return { failure };
  }
}

/** Takes the process's one event from its input to a decision. Never rejects. */
export async function runEvent(options: EventOptions, call: EventCall): Promise<EventResult> {
  const { host, event } = options;
  const { input } = call;
  const refused = (message: string): EventResult => ({ failure: { kind: 'invalid-input', message } });
  if (!isObject(input)) return refused('The input must be one JSON object.');
  const fault = host ? envelopeFault(host, event, input) : plainPayloadFault(input);
  if (fault) return refused(fault);
  const canonical = canonicalEvent(options, input);
  const scope = openScope(
    options,
    eventFacts(options, canonical, call.invocationId),
    undefined,
    call.observe,
  );
  setOnlyContext(scope.context);
  const result = await decide(options, scope, eventContext(options, scope, canonical, host ? input : {}));
  scope.close();
  return { canonical, ...result };
}
