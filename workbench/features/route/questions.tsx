import type { ReactNode } from 'react';
import type { AskedQuestion, Invocation, OpenQuestion, ScriptedAnswer } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { QuestionForm, type Reply } from '../../shared/form/question-form.tsx';
import { Facts, Notice, Section } from '../../ui/blocks.tsx';
import { CodeView } from '../../ui/code-view.tsx';

const modelForm = {
  type: 'object',
  required: ['text'],
  properties: { text: { type: 'string', title: "The model's answer" } },
};

function answerOf({ to }: AskedQuestion, { action, content = {} }: Reply): ScriptedAnswer {
  if (action !== 'accept') return action;
  return to === 'model' ? { model: String(content.text ?? '') } : { accept: content };
}

/** The form for the question that a run waits on. */
export function QuestionOfRun({
  invocationId,
  open,
}: {
  invocationId: string;
  open: OpenQuestion;
}): ReactNode {
  const { id: questionId, question } = open;
  const { to, message, system, url, requestedSchema } = question;
  const answering = useConnection().api.useMutation('post', '/api/routes/invocations/{invocationId}/answers');
  const refusal = failureOf(answering.error);
  return (
    <QuestionForm
      alert={refusal && <Notice tone="danger">{withCode(refusal.message)}</Notice>}
      label="The route asks"
      schema={to === 'model' ? modelForm : requestedSchema}
      refusals={to === 'model' ? [] : ['decline', 'cancel']}
      onEdit={answering.reset}
      onReply={(reply) =>
        answering.mutate({
          params: { path: { invocationId } },
          body: { questionId, answer: answerOf(question, reply) },
        })
      }
    >
      <h2>The route asks the {to}</h2>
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
