import type {
  AskedQuestion,
  InvocationAnswer,
  OpenQuestion,
  ScriptedAnswer,
} from '../../../generated/types.ts';
import { deferred } from '../../base/async.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { maxQuestionMinutes } from '../../base/limits.ts';
import { misfit } from '../mcp/answers.ts';

/** Whoever follows a run, and answers the questions that its request has no answers for. */
export interface Person {
  /** One at a time. Gives nothing when no answer comes in time. */
  ask(question: AskedQuestion): Promise<ScriptedAnswer | undefined>;
  /** False when that question is not open. An answer that does not fit is refused, and the question stays. */
  answer(given: InvocationAnswer): Promise<boolean>;
  /** For a run that has ended with its question open. */
  withdraw(): void;
}

/** `show` is told of each question as it opens, and of none as it closes. */
export function createPerson(show: (open?: OpenQuestion) => void): Person {
  let open: (OpenQuestion & { settle(answer?: ScriptedAnswer): void }) | undefined;

  function close(answer?: ScriptedAnswer): void {
    if (!open) return;
    open.settle(answer);
    open = undefined;
    show();
  }

  return {
    ask(question) {
      const { promise, resolve } = deferred<ScriptedAnswer | undefined>();
      const id = crypto.randomUUID();
      const expiry = setTimeout(close, maxQuestionMinutes * 60_000).unref();
      open = { id, question, settle: resolve };
      show({ id, question });
      return promise.finally(() => clearTimeout(expiry));
    },
    async answer({ questionId, answer }) {
      const why = open?.id === questionId && (await misfit(open.question, answer));
      if (why) throw new DiagnosticError('AB4822', `The answer does not fit the question. ${why}`);
      // Asked again, since another answer may have come during the check.
      if (open?.id !== questionId) return false;
      close(answer);
      return true;
    },
    withdraw: () => close(),
  };
}
