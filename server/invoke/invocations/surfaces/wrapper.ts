import type {
  Diagnostic,
  EventDecision,
  EventFamily,
  Host,
  HostAnswer,
  InvocationEvent,
  JsonObject,
} from '../../../../generated/types.ts';
import { validateAgentDocument } from '../../../../generated/validators/agent-document.ts';
import { validateEventDecision } from '../../../../generated/validators/event-decision.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { fields, isObject } from '../../../base/json.ts';
import { limits } from '../../../base/limits.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { encodeAnswer } from '../../../hosts/wire/answer.ts';
import { maxMessageDepth } from '../observations.ts';
import { type Entry, runEntry } from './entry.ts';
import { causes, ownRecovery, placeOf, processFailure, timedOut } from './failures.ts';
import { outcomeOf, type SurfaceResult, type SurfaceRun } from './types.ts';

/** The verdict needs the whole answer, which can be as large as a document. */
const maxOutputBytes = 2 * limits.maxDocumentBytes;

/** One run of a compiled hook's wrapper, which reports more than it prints. It is the plugin's process, so each report is checked. */
export class WrapperRun {
  readonly #run: SurfaceRun;
  #report: JsonObject = {};

  constructor(run: SurfaceRun) {
    this.#run = run;
  }

  start(entry: Entry): Promise<ProcessResult> {
    const observe = (message: unknown): void => {
      if (!isObject(message) || message.type !== 'event-result') this.#run.observe(message);
      else this.#report = nestsDeeperThan(message, maxMessageDepth) ? {} : message;
    };
    return runEntry({ ...this.#run, observe }, { ...entry, maxOutputBytes });
  }

  /** The handler's decision, or what a guard that failed said in its place. */
  get told(): EventDecision | undefined {
    return [this.#report.decision, this.#report.refusal].find((each) => validateEventDecision(each));
  }

  /** The parts of the decision that the host has no words for. */
  losses(host: Host, event: EventFamily): Diagnostic[] {
    const { told } = this;
    return (told ? encodeAnswer(host, event, told).losses : []).map(({ power, message }) =>
      diagnostic(power === 'ask' ? 'AB4311' : 'AB4310', message, { hosts: [host] }),
    );
  }

  result(event: InvocationEvent, process: ProcessResult, hosts: HostAnswer[]): SurfaceResult {
    const { canonical, decision, document } = this.#report;
    const ended = {
      event: { ...event, ...(isObject(canonical) && { canonical }) },
      ...(validateAgentDocument(document) && { document }),
      projection: { hosts },
      process,
    };
    if (!validateEventDecision(decision)) return { ...ended, diagnostics: [this.#failure(process)] };
    const isBlocked = hosts.length > 0 && hosts.every(({ verdict }) => verdict.effect === 'block');
    const outcome = outcomeOf(decision.outcome === 'deny' || isBlocked, decision.reason);
    return { ...ended, outcome, diagnostics: [], result: decision };
  }

  #failure(process: ProcessResult): Diagnostic {
    const run = this.#run;
    const { kind, message, stack } = fields(this.#report.failure);
    if (kind === 'timeout' || process.ending === 'timeout') {
      const recovery =
        "Look for an endless loop or a promise that never settles, or raise the hook's timeout.";
      return { ...timedOut(run), recovery };
    }
    if (!kind) return { ...processFailure(run, process), ...placeOf(run, process.stderr) };
    if (kind === 'invalid-input') return diagnostic('AB4313', String(message));
    const cause =
      kind === 'invalid-result' ? 'gave an illegal answer' : causes[kind === 'load' ? kind : 'threw'];
    return diagnostic('AB8252', `${run.route.id} ${cause}: ${message}`, {
      ...placeOf(run, typeof stack === 'string' ? stack : undefined),
      recovery: `Fix the handler. Until then hosts ${this.told ? 'refuse the action' : 'go on as if the hook were not there'}.`,
      ...ownRecovery(String(message)),
    });
  }
}
