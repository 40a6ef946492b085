import type { ReactNode } from 'react';
import type { JsonObject, McpQuestion } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { QuestionForm } from '../../shared/form/question-form.tsx';
import { DocumentView } from '../../shared/runs/document-view.tsx';
import { Notice } from '../../ui/blocks.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { objectsIn } from './items.ts';
import { nodeOf } from './outcome-view.tsx';
import type { Live } from './use-session.ts';

/** What the model would be sent. */
function SamplingView({
  params: { systemPrompt, messages, ...settings },
}: {
  params: JsonObject;
}): ReactNode {
  const system = systemPrompt === undefined ? [] : [{ role: 'system', content: { text: systemPrompt } }];
  const shown = Object.entries(settings).filter(([name]) => name !== '_meta');
  return (
    <>
      {[...system, ...objectsIn(messages)].map(({ role, content }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a message has no identity but its position
        <div key={index}>
          <span className="muted small">{String(role)}</span>
          <DocumentView node={{ kind: 'result', children: [content].flat().map(nodeOf) }} />
        </div>
      ))}
      <p className="muted small">
        {shown.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(', ')}
      </p>
    </>
  );
}

export function QuestionCard({ live, question }: { live: Live; question: McpQuestion }): ReactNode {
  const { id: questionId, message, requestedSchema: schema, url, sampling } = question;
  const answering = useConnection().api.useMutation('post', '/api/mcp/sessions/{sessionId}/answers');
  const refusal = failureOf(answering.error);
  return (
    <QuestionForm
      label="The server asks"
      schema={schema}
      refusals={sampling ? ['decline'] : ['decline', 'cancel']}
      alert={
        refusal && (
          <Notice tone="danger">
            <strong>The answer was not sent</strong>
            {withCode(refusal.message)}
          </Notice>
        )
      }
      onEdit={answering.reset}
      onReply={(reply) => answering.mutate({ params: live.params, body: { questionId, ...reply } })}
    >
      <h2>The server asks{sampling && ' the model'}</h2>
      {sampling ? <SamplingView params={sampling} /> : <p className="prose">{message}</p>}
      {url && <CodeView text={url} />}
    </QuestionForm>
  );
}
