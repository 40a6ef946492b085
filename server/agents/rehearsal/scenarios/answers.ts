import type { AskedQuestion, RunQuestion, RunReply, ScriptedAnswer } from '../../../../generated/types.ts';
import { fields } from '../../../base/json.ts';
import { answersFault, createAnswerer, userReply } from '../../../invoke/mcp/answers.ts';

/** The user, for the length of one move. */
export interface ScriptedUser {
  reply(question: RunQuestion): Promise<RunReply>;
  /** Why the forms that the host showed are not those that the answers are for. */
  fault(): Promise<string | undefined>;
}

/** Grants each permission, and fills in each form with the next answer. */
export function scriptUser(answers: readonly ScriptedAnswer[] = []): ScriptedUser {
  const { answerer, stopped, questions } = createAnswerer(answers);
  return {
    async reply({ kind, text, schema }) {
      if (kind !== 'form') return { allow: kind === 'permission' };
      const question: AskedQuestion = { to: 'user', message: text, requestedSchema: schema };
      // The turn must go on, so a form that has no answer is dismissed.
      const answer = (await Promise.race([answerer(question), stopped])) ?? 'cancel';
      const { action, content } = userReply(question, answer);
      return action === 'accept'
        ? { allow: true, content: fields(content) }
        : { allow: false, isDismissed: action === 'cancel' };
    },
    fault: async () => (await answersFault(answers, questions, true))?.message,
  };
}
