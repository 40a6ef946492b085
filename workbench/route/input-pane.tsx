import { History, RotateCcw } from 'lucide-react';
import { type ReactNode, type Ref, useState } from 'react';
import type { Diagnostic, Leaf } from '../../client/browser.ts';
import { Field, InputDiagnostics } from '../form/field.tsx';
import { atPointer, sameJson } from '../form/json.ts';
import type { Shape } from '../form/shape.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { JsonView } from '../ui/code-view.tsx';
import { Notice } from '../ui/notice.tsx';
import { useStored } from '../ui/stored.ts';
import { Tabs } from '../ui/tabs.tsx';
import type { Input } from './use-input.ts';
import './input-pane.css';

const formTab = { id: 'form', label: 'Form' };
const jsonTab = { id: 'json', label: 'JSON' };

function JsonEditor({ input }: { input: Input }): ReactNode {
  return (
    <>
      <textarea
        ref={(node) => node?.setCustomValidity(input.error ?? '')}
        aria-label="Input JSON"
        aria-invalid={input.error !== undefined}
        className="mono input-json"
        spellCheck={false}
        value={input.text}
        onChange={({ target }) => input.setText(target.value)}
      />
      {input.error && <p className="field-error">{input.error}</p>}
    </>
  );
}

function SchemaForm({ input, shape }: { input: Input; shape: Shape }): ReactNode {
  if (input.error) {
    return <Notice tone="warning">The input is not valid JSON. Mend it on the JSON tab, or reset it.</Notice>;
  }
  const isEmpty =
    shape.kind === 'object' && shape.properties.length === 0 && !shape.extra && sameJson(input.value, {});
  if (isEmpty) return <p className="muted">This route takes no input.</p>;
  return (
    <Field name="input" pointer="" required shape={shape} value={input.value} onChange={input.setValue} />
  );
}

interface InputPaneProps {
  leaf: Leaf;
  input: Input;
  /** The input of the run on show, and what was found wrong with it. */
  recorded: { input: unknown; diagnostics: Diagnostic[] } | undefined;
  formRef: Ref<HTMLFormElement>;
  actions: ReactNode;
}

export function InputPane({ leaf, input, recorded, formRef, actions }: InputPaneProps): ReactNode {
  const [editor = formTab.id, setEditor] = useStored('input-editor');
  const shape = editor === formTab.id ? input.shape : undefined;
  // A new form also drops text that had not yet become a value.
  const [resets, setResets] = useState(0);
  function reset(): void {
    input.reset();
    setResets(resets + 1);
  }
  const hasChanged = recorded !== undefined && !sameJson(recorded.input, input.value);
  // An error leaves its field as soon as that field is edited.
  const errors = recorded?.diagnostics.filter(
    ({ pointer }) =>
      pointer !== undefined && sameJson(atPointer(recorded.input, pointer), atPointer(input.value, pointer)),
  );
  return (
    <section aria-label="Input" className="pane">
      <Tabs
        label="Input editor"
        tabs={input.shape ? [formTab, jsonTab] : [jsonTab]}
        selected={shape ? formTab.id : jsonTab.id}
        onSelect={setEditor}
        actions={
          <>
            <IconButton icon={RotateCcw} label="Reset input" onClick={reset} />
            {actions}
          </>
        }
      >
        <form
          key={resets}
          ref={formRef}
          className="padded input-form"
          onSubmit={(event) => event.preventDefault()}
        >
          {leaf.description && <p className="muted input-description">{leaf.description}</p>}
          {leaf.uri && <code>{leaf.uri}</code>}
          <InputDiagnostics value={errors ?? []}>
            {shape ? <SchemaForm input={input} shape={shape} /> : <JsonEditor input={input} />}
          </InputDiagnostics>
        </form>
      </Tabs>
      {shape && !input.error && (
        <section aria-label="Sent as" className="input-sent">
          <h2>Sent as</h2>
          <JsonView value={input.value} />
        </section>
      )}
      {hasChanged && (
        <div className="bar input-changed">
          <span className="truncate">The result is from other input.</span>
          <Button
            variant="quiet"
            icon={History}
            aria-label="Restore the run's input"
            onClick={() => input.setValue(recorded.input)}
          >
            Restore
          </Button>
        </div>
      )}
    </section>
  );
}
