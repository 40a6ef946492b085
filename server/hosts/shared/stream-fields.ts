import type { RunPlan, RunQuestion, RunReply } from '../../../generated/types.ts';
import { type Fields, objectsIn, textOf } from '../../base/json.ts';

/** A tool's result as text. A block of another kind is named. */
export function contentText(content: unknown): string {
  const blocks = objectsIn(content).map(({ type, text }) => textOf(text) ?? `[${type}]`);
  return textOf(content) ?? blocks.join('\n');
}

export function stepOf(text: unknown, status: unknown): RunPlan['steps'][number] {
  const isActive = status === 'in_progress' || status === 'inProgress';
  return {
    text: String(text),
    status: status === 'completed' ? status : isActive ? 'in_progress' : 'pending',
  };
}

/** Both hosts word the model's questions alike. */
export function choicesOf(questions: unknown): Pick<RunQuestion, 'kind' | 'text' | 'choices'> {
  const choices = objectsIn(questions).map(({ question, options }) => ({
    text: String(question),
    options: objectsIn(options).map(({ label }) => String(label)),
  }));
  return { kind: 'choice', text: choices.map(({ text }) => text).join('\n'), choices };
}

/** The answer to an MCP server's form. */
export function formResult({ allow, content = {}, isDismissed }: RunReply): Fields {
  return allow ? { action: 'accept', content } : { action: isDismissed ? 'cancel' : 'decline' };
}
