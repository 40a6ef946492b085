import { type ReactNode, useRef, useState } from 'react';
import type { JsonObject, McpAnswer, McpQuestion } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Form, SchemaForm } from '../../shared/form/input-editors.tsx';
import { shapeOf } from '../../shared/form/shape.ts';
import { seedValue } from '../../shared/form/values.ts';
import { DocumentView } from '../../shared/runs/document-view.tsx';
import { Notice } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { objectOf } from '../../ui/json.ts';
import { objectsIn } from './items.ts';
import { nodeOf } from './outcome-view.tsx';
import type { Live } from './use-session.ts';
import './question-card.css';

/** A tool applies its own defaults, but in an elicitation that is the client's part. */
function firstAnswer(schema: JsonObject): JsonObject {
  const shape = shapeOf(schema, schema);
  const fields = shape.kind === 'object' ? shape.properties : [];
  const values = fields.map(({ name, required, shape: field }) => [
    name,
    required ? seedValue(field()) : field().default,
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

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
  const [value, setValue] = useState<unknown>(() => schema && firstAnswer(schema));
  const refusal = failureOf(answering.error);
  function edit(next: unknown): void {
    answering.reset();
    setValue(next);
  }
  const form = useRef<HTMLFormElement>(null);
  function answer(action: McpAnswer['action']): void {
    const isFilled = action === 'accept' && schema !== undefined;
    if (isFilled && !form.current?.reportValidity()) return;
    const content = isFilled ? objectOf(value) : undefined;
    answering.mutate({ params: live.params, body: { questionId, action, content } });
  }
  return (
    <Form ref={form} aria-label="The server asks" className="protocol-question">
      <div className="padded stack scroll">
        <h2>The server asks{sampling && ' the model'}</h2>
        {sampling ? <SamplingView params={sampling} /> : <p className="prose">{message}</p>}
        {url && <CodeView text={url} />}
        {schema && <SchemaForm schema={schema} value={value} onChange={edit} />}
      </div>
      {refusal && (
        <div role="alert" className="protocol-notice">
          <Notice tone="danger">
            <strong>The answer was not sent</strong>
            {withCode(refusal.message)}
          </Notice>
        </div>
      )}
      <div className="bar">
        <Button variant="primary" onClick={() => answer('accept')}>
          Accept
        </Button>
        <Button onClick={() => answer('decline')}>Decline</Button>
        {!sampling && (
          <Button variant="quiet" onClick={() => answer('cancel')}>
            Dismiss
          </Button>
        )}
      </div>
    </Form>
  );
}
