import type { ReactNode } from 'react';
import type {
  AskedQuestion,
  Invocation,
  InvocationRequest,
  ScriptedAnswer,
} from '../../../client/browser.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { QuestionForm, type Reply } from '../../shared/form/question-form.tsx';
import { Facts, Notice, Section } from '../../ui/blocks.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { requestOf } from './requests.ts';

const modelForm = {
  type: 'object',
  required: ['text'],
  properties: { text: { type: 'string', title: "The model's answer" } },
};

function answerOf({ to }: AskedQuestion, { action, content = {} }: Reply): ScriptedAnswer {
  if (action !== 'accept') return action;
  return to === 'model' ? { model: String(content.text ?? '') } : { accept: content };
}

interface OpenQuestionProps {
  run: Invocation;
  onAnswer: (request: InvocationRequest) => void;
}

/** The form for the question at which a run stopped, if it did. */
export function OpenQuestion({ run, onAnswer }: OpenQuestionProps): ReactNode {
  const { questions = [] } = run;
  const question = questions.at(-1);
  if (!question || question.answer !== undefined) return null;
  const { to, message, system, url, requestedSchema } = question;
  const earlier = questions.flatMap(({ answer }) => answer ?? []);
  const refused = run.answers?.[earlier.length];
  const misfit = run.diagnostics.find(({ code }) => code === 'AB4822');
  return (
    <QuestionForm
      initial={
        to === 'user' && typeof refused === 'object' && 'accept' in refused ? refused.accept : undefined
      }
      alert={misfit && <Notice tone="danger">{withCode(misfit.message)}</Notice>}
      label="The route asks"
      schema={to === 'model' ? modelForm : requestedSchema}
      refusals={to === 'model' ? [] : ['decline', 'cancel']}
      onReply={(reply) => onAnswer({ ...requestOf(run), answers: [...earlier, answerOf(question, reply)] })}
    >
      <h2>The route asks the {to}</h2>
      <p className="muted small">It stopped here. An answer runs it again from the start.</p>
      {system && <p className="muted prose">System: {system}</p>}
      <p className="prose">{message}</p>
      {url && <CodeView text={url} />}
    </QuestionForm>
  );
}

export function AnsweredQuestions({ run: { questions = [] } }: { run: Invocation }): ReactNode {
  return questions.map(
    ({ to, message, system, url, answer }, index) =>
      answer !== undefined && (
        // biome-ignore lint/suspicious/noArrayIndexKey: a question has no identity but its position
        <Section key={index} title={`Question ${index + 1}, to the ${to}`}>
          <Facts facts={{ System: system, Asked: message, Page: url, Answer: JSON.stringify(answer) }} />
        </Section>
      ),
  );
}
