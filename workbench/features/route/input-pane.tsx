import { History, RotateCcw } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Diagnostic, Leaf } from '../../../client/browser.ts';
import { useTypedTexts } from '../../shared/form/form-state.ts';
import { Form, FormEditor, formTab, JsonEditor, jsonTab } from '../../shared/form/input-editors.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { atPointer, sameJson } from '../../ui/json.ts';
import { useStored } from '../../ui/stored.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { ArgumentsEditor, CommandLine, Confirmation } from '../command/argument-fields.tsx';
import { readArguments } from '../command/argv.ts';
import type { Program } from '../command/use-arguments.ts';
import { allHosts, type Choice } from './choices.ts';
import type { ReplayTab } from './replay/use-replay-tab.ts';
import type { Draft, Setup } from './use-draft.ts';

const argumentsTab = { id: 'arguments', label: 'Arguments' };
const replayTab = { id: 'replay', label: 'Replay' };

/** An event's input has no schema to explain it. */
function eventHint({ label, surfaces: [surface] }: Choice): string | undefined {
  if (surface?.kind !== 'event') return undefined;
  if (label === allHosts) return "Each host's envelope, under its name. Remove a host to leave it out.";
  return surface.host
    ? `The envelope that ${label} writes to the hook's standard input.`
    : 'The event as the handler sees it, whichever host sent it.';
}

interface InputPaneProps {
  leaf: Leaf;
  draft: Draft;
  program: Program | undefined;
  /** The setup of the run on show, and what was found wrong with it. */
  recorded: (Setup & { diagnostics: Diagnostic[] }) | undefined;
  form: { ref: Ref<HTMLFormElement>; key: number };
  /** Without a setup, it resets the input. */
  onReplace: (setup?: Setup) => void;
  actions: ReactNode;
  /** Events and hooks have it. */
  replay: (ReplayTab & { view: ReactNode }) | undefined;
}

export function InputPane(props: InputPaneProps): ReactNode {
  const { leaf, draft, program, recorded, form, onReplace, actions, replay } = props;
  const { input, args, choice } = draft;
  const [editor = formTab.id, setEditor] = useStored('input-editor');
  const shape = editor === formTab.id ? input.shape : undefined;
  const inputTabs = [...(input.shape ? [formTab] : []), jsonTab, ...(replay ? [replayTab] : [])];
  const commandTabs = program?.command ? [...inputTabs, argumentsTab] : [argumentsTab];
  function onSelect(id: string): void {
    replay?.setOpen(id === replayTab.id);
    if (id === replayTab.id) return;
    args?.setTyped(id === argumentsTab.id);
    if (id !== argumentsTab.id && input.shape) setEditor(id);
  }
  const hint = eventHint(choice);
  const jsonTitle = args ? 'As JSON' : 'Sent as';
  // Held here, so that unfinished text is still there after a look at another tab.
  const texts = useTypedTexts(`${form.key}:${choice.label}`);
  // A command's run records the words that spelled its input.
  const ran = (program?.command && readArguments(program.command, recorded?.words ?? [])) ?? recorded?.input;
  // An error leaves its field as soon as that field is edited.
  const errors =
    recorded?.diagnostics.filter(
      ({ pointer }) =>
        pointer !== undefined &&
        (draft.matches(recorded) || sameJson(atPointer(ran, pointer), atPointer(input.value, pointer))),
    ) ?? [];
  if (replay?.isOpen) {
    return (
      <section aria-label="Input" className="pane input-pane">
        <Tabs label="Input editor" tabs={inputTabs} selected={replayTab.id} onSelect={onSelect}>
          {replay.view}
        </Tabs>
      </section>
    );
  }
  return (
    <section aria-label="Input" className="pane input-pane">
      <Tabs
        label="Input editor"
        tabs={args ? commandTabs : inputTabs}
        selected={(args?.isTyped ? argumentsTab : shape ? formTab : jsonTab).id}
        onSelect={onSelect}
        actions={
          <>
            <IconButton icon={RotateCcw} label="Reset input" onClick={() => onReplace()} />
            {actions}
          </>
        }
      >
        <Form key={form.key} ref={form.ref} className="padded stack input-form">
          {leaf.description && <p className="muted prose">{leaf.description}</p>}
          {hint && <p className="muted">{hint}</p>}
          {leaf.uri && <code>{leaf.uri}</code>}
          {args?.isTyped ? (
            <ArgumentsEditor args={args} command={program?.command} />
          ) : (
            <>
              {shape ? (
                <FormEditor input={input} errors={errors} texts={texts} />
              ) : (
                <JsonEditor input={input} error={draft.error} errors={errors} />
              )}
              {args && program?.command?.confirm && <Confirmation args={args} />}
            </>
          )}
        </Form>
      </Tabs>
      {args && program && choice.surfaces[0]?.kind !== 'unit-render' && !draft.error && (
        <CommandLine program={program} args={args} />
      )}
      {!args?.isTyped && shape && !draft.error && (
        <section aria-label={jsonTitle} className="input-sent">
          <h2 className="caption">{jsonTitle}</h2>
          <JsonView value={input.value} />
        </section>
      )}
      {recorded && !draft.matches(recorded) && (
        <div className="bar muted small input-changed">
          <span className="truncate">
            The result is from {recorded.label === choice.label ? 'other input' : recorded.label}.
          </span>
          <Button
            variant="quiet"
            icon={History}
            aria-label="Restore the run's input"
            onClick={() => onReplace(recorded)}
          >
            Restore
          </Button>
        </div>
      )}
    </section>
  );
}
