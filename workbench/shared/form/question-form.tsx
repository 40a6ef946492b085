import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import type { JsonObject, McpAnswer } from '../../../client/browser.ts';
import { Button } from '../../ui/button.tsx';
import { objectOf } from '../../ui/json.ts';
import { Form, SchemaForm } from './input-editors.tsx';
import { shapeOf } from './shape.ts';
import { seedValue } from './values.ts';
import './question-form.css';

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

export type Reply = Omit<McpAnswer, 'questionId'>;

interface QuestionFormProps {
  label: string;
  /** The question. */
  children: ReactNode;
  schema: JsonObject | undefined;
  /** The answers that it offers beside Accept. */
  refusals: readonly ('decline' | 'cancel')[];
  /** Why the last answer was turned down. */
  alert?: ReactNode;
  onEdit?: () => void;
  onReply: (reply: Reply) => void;
}

export function QuestionForm(props: QuestionFormProps): ReactNode {
  const { label, children, schema, refusals, alert, onEdit, onReply } = props;
  const [value, setValue] = useState<unknown>(() => schema && firstAnswer(schema));
  const form = useRef<HTMLFormElement>(null);
  function edit(next: unknown): void {
    onEdit?.();
    setValue(next);
  }
  function accept({ detail }: MouseEvent): void {
    // The next question's form takes this one's place in time to catch the second half of a double click.
    if (detail > 1) return;
    if (form.current?.reportValidity()) onReply({ action: 'accept', content: schema && objectOf(value) });
  }
  return (
    <Form ref={form} aria-label={label} className="question-form">
      <div className="padded stack scroll">
        {children}
        {schema && <SchemaForm schema={schema} value={value} onChange={edit} />}
      </div>
      {alert && (
        <div role="alert" className="question-notice">
          {alert}
        </div>
      )}
      <div className="bar">
        <Button variant="primary" onClick={accept}>
          Accept
        </Button>
        {refusals.includes('decline') && (
          <Button onClick={() => onReply({ action: 'decline' })}>Decline</Button>
        )}
        {refusals.includes('cancel') && (
          <Button variant="quiet" onClick={() => onReply({ action: 'cancel' })}>
            Dismiss
          </Button>
        )}
      </div>
    </Form>
  );
}
