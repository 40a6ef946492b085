import { RotateCcw } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { JsonObject, Leaf } from '../../../client/browser.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { useTypedTexts } from '../../shared/form/form-state.ts';
import { Form, FormEditor, formTab, JsonEditor, jsonTab } from '../../shared/form/input-editors.tsx';
import { useInput } from '../../shared/form/use-input.ts';
import { IconButton, RunButton } from '../../ui/button.tsx';
import { isObject } from '../../ui/json.ts';
import { useStored } from '../../ui/stored.ts';
import { Tabs } from '../../ui/tabs.tsx';

interface AppInputProps {
  tool: Leaf;
  isBusy: boolean;
  onCall: (input: JsonObject) => void;
}

/** Edits the same stored input as the tool's own page. */
export function AppInput({ tool, isBusy, onCall }: AppInputProps): ReactNode {
  const input = useInput({ name: `input:${useStatus()?.name}:${tool.key}`, schema: tool.inputSchema });
  const [editor = formTab.id, setEditor] = useStored('input-editor');
  const form = useRef<HTMLFormElement>(null);
  // A new form also drops text that had not yet become a value.
  const [resets, setResets] = useState(0);
  const texts = useTypedTexts(String(resets));
  const { value, shape } = input;
  const hasForm = shape !== undefined && editor === formTab.id;
  const error = input.error ?? (isObject(value) ? undefined : "A tool's input is a JSON object.");
  function reset(): void {
    input.reset();
    setResets(resets + 1);
  }
  function call(): void {
    if (!isBusy && form.current?.reportValidity() && isObject(value)) onCall(value);
  }
  return (
    <section aria-label="Input" className="pane input-pane">
      <Tabs
        label="Input editor"
        tabs={shape ? [formTab, jsonTab] : [jsonTab]}
        selected={hasForm ? formTab.id : jsonTab.id}
        onSelect={setEditor}
        actions={
          <>
            <IconButton icon={RotateCcw} label="Reset input" onClick={reset} />
            <RunButton aria-disabled={isBusy} onClick={call}>
              Call
            </RunButton>
          </>
        }
      >
        <Form key={resets} ref={form} className="padded stack input-form">
          {tool.description && <p className="muted prose">{tool.description}</p>}
          {hasForm ? <FormEditor input={input} texts={texts} /> : <JsonEditor input={input} error={error} />}
        </Form>
      </Tabs>
    </section>
  );
}
