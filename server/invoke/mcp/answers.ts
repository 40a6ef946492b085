import type { AskedQuestion, Diagnostic, ScriptedAnswer } from '../../../generated/types.ts';
import { deferred } from '../../base/async.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { ModelReply, UserReply } from '../../runtime/worker-contract.ts';

/** Gives the next answer. Where there is none that fits, it never settles. */
export type Answerer = (question: AskedQuestion) => Promise<ScriptedAnswer>;

/** Gives an answer that fits, or none. */
export type AskAnyone = (question: AskedQuestion) => Promise<ScriptedAnswer | undefined>;

const shownCharacters = 200;

/** Cuts between words, since a report hides only a credential that is whole. */
function shortened(text: string): string {
  if (text.length <= shownCharacters) return text;
  return `${text.slice(0, shownCharacters).replace(/[^\s"]*$/, '')}…`;
}

const choices: Record<AskedQuestion['to'], string> = {
  user: '{"accept": {…}}, "decline" or "cancel"',
  model: '{"model": "…"}',
};

/** A form opens with its defaults, so the fields that an answer leaves out have them. */
function filledIn(content: Fields, { requestedSchema }: AskedQuestion): Fields {
  const defaults = Object.entries(fields(requestedSchema?.properties))
    .map(([name, field]) => [name, fields(field).default])
    .filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(defaults), ...content };
}

export function userReply(question: AskedQuestion, answer: ScriptedAnswer): UserReply {
  if (typeof answer === 'string') return { action: answer };
  const content = 'accept' in answer && question.requestedSchema && filledIn(answer.accept, question);
  return { action: 'accept', ...(content && { content }) };
}

export function hasModelAnswer(answers: readonly ScriptedAnswer[] = []): boolean {
  return answers.some((answer) => 'model' in fields(answer));
}

export function modelReply(answer: ScriptedAnswer): ModelReply {
  const text = typeof answer === 'object' && 'model' in answer ? answer.model : '';
  return { text, model: 'scripted', stopReason: 'endTurn' };
}

/** Why a form or a model could not have given this answer. */
export async function misfit(question: AskedQuestion, answer: ScriptedAnswer): Promise<string | undefined> {
  if (hasModelAnswer([answer]) !== (question.to === 'model')) return `It must be ${choices[question.to]}.`;
  if (typeof answer === 'string' || !('accept' in answer)) return undefined;
  const { errorsAgainst } = await import('./server-schemas.ts');
  // A user cannot fill in a field that the form lacks, so a misspelt one must not be dropped unseen.
  const form = { ...question.requestedSchema, additionalProperties: false };
  try {
    const errors = errorsAgainst(form, filledIn(answer.accept, question), 'The answer');
    return errors.map(({ message }) => message).join(' ') || undefined;
  } catch (error) {
    return `The form's schema is not valid: ${errorMessage(error)}.`;
  }
}

async function faultOf(
  question: AskedQuestion,
  index: number,
  answers: readonly ScriptedAnswer[],
): Promise<Diagnostic | undefined> {
  const { to, message } = question;
  const asked = `question ${index + 1}, to the ${to}: ${JSON.stringify(shortened(message))}`;
  const answer = answers[index];
  if (answer === undefined) {
    const recovery = `Add ${choices[to]} to \`answers\`, or pass it to \`invoke --answer\`.`;
    return diagnostic('AB4820', `There is no answer to ${asked}.`, { recovery });
  }
  const why = await misfit(question, answer);
  return why ? diagnostic('AB4822', `Answer ${index + 1} does not fit ${asked}. ${why}`) : undefined;
}

/** Gives `answers` out in order, and then asks. `stopped` resolves at a question that gets no answer. */
export function createAnswerer(
  answers: readonly ScriptedAnswer[],
  ask?: AskAnyone,
): { answerer: Answerer; stopped: Promise<undefined>; questions: AskedQuestion[] } {
  const questions: AskedQuestion[] = [];
  const stop = deferred<undefined>();
  let last: Promise<unknown> = Promise.resolve();

  async function next(question: AskedQuestion): Promise<ScriptedAnswer> {
    const index = questions.push(question) - 1;
    const written = answers[index];
    const answer =
      written === undefined ? await ask?.(question) : (await misfit(question, written)) ? undefined : written;
    if (answer !== undefined) {
      questions[index] = { ...question, answer };
      return answer;
    }
    stop.resolve(undefined);
    // Any reply, even an error, would send the route down a path that nobody chose.
    return new Promise(() => {});
  }

  function answerer(question: AskedQuestion): Promise<ScriptedAnswer> {
    const answer = last.then(() => next(question));
    last = answer;
    return answer;
  }

  return { answerer, stopped: stop.promise, questions };
}

/** Why a run did not go as its answers say. One that failed need not have asked for all of them. */
export async function answersFault(
  answers: readonly ScriptedAnswer[],
  questions: readonly AskedQuestion[],
  hasCompleted: boolean,
): Promise<Diagnostic | undefined> {
  const { length } = questions;
  const last = questions.at(-1);
  if (last && last.answer === undefined) return faultOf(last, length - 1, answers);
  if (!hasCompleted || length >= answers.length) return undefined;
  const unused = shortened(JSON.stringify(answers[length]));
  return diagnostic('AB4821', `Answer ${length + 1} was never asked for: ${unused}.`);
}
