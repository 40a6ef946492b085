import { AppWindow, RotateCcw, Unplug } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { AppLaunch, AppOpenRequest, JsonObject, Leaf } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { Failure, useBuildErrors } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useTypedTexts } from '../../shared/form/form-state.ts';
import {
  Form,
  FormEditor,
  formTab,
  JsonEditor,
  jsonTab,
  useInput,
} from '../../shared/form/input-editors.tsx';
import { EarlierBuild } from '../../shared/runs/status-line.tsx';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState } from '../../ui/blocks.tsx';
import { Button, IconButton, RunButton } from '../../ui/button.tsx';
import { isObject } from '../../ui/json.ts';
import { Select } from '../../ui/select.tsx';
import { Split } from '../../ui/split.tsx';
import { useStored } from '../../ui/stored.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { QuestionCard } from '../protocol/question-card.tsx';
import { useSession } from '../protocol/use-session.ts';
import { AppStage, isCalling } from './app-stage.tsx';
import { useAppState } from './hosted-app.ts';
import { usePreview } from './use-preview.ts';
import { useSurroundings } from './use-surroundings.ts';

interface AppInputProps {
  tool: Leaf;
  isBusy: boolean;
  onCall: (input: JsonObject) => void;
}

/** Edits the same stored input as the tool's own page. */
function AppInput({ tool, isBusy, onCall }: AppInputProps): ReactNode {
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

type Call = Pick<AppOpenRequest, 'toolName' | 'input' | 'result' | 'onlyIfReadOnly'>;

function Choice({ label, ...select }: ComponentProps<typeof Select<string>> & { label: string }): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id} className="muted">
        {label}
      </label>
      <Select id={id} {...select} />
    </>
  );
}

/** A call that elicits waits until this is answered. */
function ServerQuestion({ sessionId }: { sessionId: string }): ReactNode {
  const live = useSession(sessionId);
  const question = live.session?.questions[0];
  return question && <QuestionCard key={question.id} live={live} question={question} />;
}

const launchLabel = ({ targets }: AppLaunch): string => targets.map(hostLabel).join(', ');

export default function AppLeaf({ leaf, leaves }: { leaf: Leaf; leaves: Leaf[] }): ReactNode {
  const { server: serverName = '', uri: resourceUri } = leaf;
  const epochId = useApplication().application?.epochId;
  const { data, error } = useConnection().api.useQuery('get', '/api/mcp/servers/{serverName}/launches', {
    params: { path: { serverName } },
  });
  const [target, setTarget] = useStored(`launch:${useStatus()?.name}:${serverName}`);
  const launches = data?.launches ?? [];
  const launch = launches.find(({ targets }) => targets.some((each) => each === target)) ?? launches[0];
  const address = useAddress();
  const tools = leaves.filter(({ routeId }) => routeId && leaf.tools?.includes(routeId));
  const tool = tools.find(({ name }) => name === address.get('tool')) ?? tools[0];

  const surroundings = useSurroundings();
  const buildErrors = useBuildErrors();
  const { app, leaving, last, failure, abort, open } = usePreview();
  const state = useAppState(app);
  const binding = launch &&
    epochId &&
    data?.epochId === epochId && { serverName, epochId, target: launch.target };
  const isBusy = !binding || abort !== undefined || isCalling(app, state);

  function show(call: Call, result?: Call['result']): void {
    const host = surroundings.hostIn(state && !state.ending ? state.displayMode : 'inline');
    if (binding) open(binding, { ...call, resourceUri, host }, result);
  }

  // A new build reloads the App, unless its server is remote. `leaves` may still be those of the build before,
  // so it is the new server that decides whether the tool is read-only and may be called again.
  useEffect(() => {
    if (!binding || !last || last.binding.epochId === epochId || abort) return;
    if (launch?.remote || state?.ending === 'requested') return;
    const { toolName, input } = last.request;
    const outcome = state?.outcome;
    const result = outcome?.status === 'result' ? outcome.result : last.request.result;
    if (toolName === undefined) show({});
    else if (tools.find(({ name }) => name === toolName)?.annotations?.readOnlyHint)
      show({ toolName, input, onlyIfReadOnly: true }, result);
    else if (result) show({ toolName, input, result });
  });

  function absence(): ReactNode {
    if (failure || error) return <Failure of={failure ?? error} />;
    if (abort) return null;
    if (data && !launch) {
      return (
        <EmptyState icon={Unplug} title="No host can start this server">
          <code>agent-bundle validate</code> says why.
        </EmptyState>
      );
    }
    return (
      <EmptyState icon={AppWindow} title={state?.ending ? 'The App has closed' : 'The App appears here'}>
        <p>{tool ? `Call ${tool.name} to give it input and a result.` : 'No tool names this App.'}</p>
        <div className="app-actions">
          <Button aria-disabled={isBusy} onClick={() => show({})}>
            Open without a call
          </Button>
        </div>
      </EmptyState>
    );
  }

  const badges = app && !abort && (
    <>
      <EarlierBuild epochId={app.preview.epochId} />
      {last?.request.result && (
        <span title="The tool may change something, so the new build shows its earlier result. Call runs it again.">
          <Badge tone="warning">Earlier result</Badge>
        </span>
      )}
      {launch && !launch.targets.includes(app.preview.target) && <Badge tone="warning">Other launch</Badge>}
    </>
  );
  const stage = (
    <AppStage
      app={app}
      leaving={leaving}
      surroundings={surroundings}
      badges={badges}
      buildErrors={buildErrors}
      onAbort={abort}
      showsDetails
    >
      {absence()}
    </AppStage>
  );
  const setup = (
    <div className="pane">
      <div className="strip small app-setup">
        <Choice
          label="Launch"
          options={launches.map((each) => [each.target, launchLabel(each)])}
          value={launch?.target}
          onChange={setTarget}
        />
        {tool && (
          <Choice
            label="Tool"
            options={tools.map(({ name }) => name)}
            value={tool.name}
            onChange={(name) => address.set({ tool: name })}
          />
        )}
      </div>
      {app && !state?.ending && (
        <ServerQuestion key={app.preview.sessionId} sessionId={app.preview.sessionId} />
      )}
      {tool ? (
        <AppInput
          key={tool.key}
          tool={tool}
          isBusy={isBusy}
          onCall={(input) => show({ toolName: tool.name, input })}
        />
      ) : (
        <p className="padded muted">
          A tool opens this App once its <code>_meta.ui.resourceUri</code> is <code>{resourceUri}</code>.
        </p>
      )}
    </div>
  );
  return <Split name="App input" startSize={300} start={setup} end={stage} />;
}
