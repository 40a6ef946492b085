import { PanelBottomClose, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AppOutcome } from '../../../client/browser.ts';
import { timeOfDay } from '../../../client/words.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge, Facts, Notice } from '../../ui/blocks.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { CodeSection, CodeView, JsonView } from '../../ui/code-view.tsx';
import { Split } from '../../ui/split.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { type BridgeEntry, gistOf } from './bridge-log.ts';
import type { AppState, HostedApp } from './hosted-app.ts';

const directions = { app: 'App → Host', host: 'Host → App' };

function Row({ entry }: { entry: BridgeEntry }): ReactNode {
  const { at, from, kind, method, dropped } = entry;
  return (
    <>
      <span className="mono muted">{timeOfDay(at)}</span>
      <span className="muted small bridge-sender" data-from={from}>
        {directions[from]}
      </span>
      <code className="bridge-method truncate">{method}</code>
      {kind === 'result' && <Badge>Answer</Badge>}
      {kind === 'error' && <Badge tone="danger">Error</Badge>}
      {dropped && <Badge tone="warning">Dropped</Badge>}
      <code className="muted truncate">{gistOf(entry)}</code>
    </>
  );
}

function Detail({ entry, onClose }: { entry: BridgeEntry; onClose: () => void }): ReactNode {
  const { method, text, isCut, dropped } = entry;
  return (
    <section aria-label="Message" className="pane">
      <div className="bar bridge-detail">
        <code className="truncate">{method}</code>
        <span className="push" />
        <IconButton icon={X} label="Close the message" onClick={onClose} />
      </div>
      <div className="scroll padded stack">
        {dropped && <Notice tone="warning">{dropped}</Notice>}
        {isCut && <p className="muted">Only the start of this long message is kept.</p>}
        {isCut ? <CodeView text={text} /> : <JsonView value={JSON.parse(text)} />}
      </div>
    </section>
  );
}

/** Every message between the App and its host, in the order in which the page saw them. */
function BridgeView({ log }: { log: BridgeEntry[] }): ReactNode {
  const [selected, select] = useState<string>();
  const open = log.find(({ key }) => key === selected);
  return (
    <div className="pane">
      <Split
        name="bridge message"
        startSize="55%"
        start={
          <div className="pane">
            <VirtualList
              label="Bridge messages"
              rows={log}
              activeKey={open?.key}
              followKey={open ? undefined : log.at(-1)?.key}
              onMove={({ key }) => select(key)}
              onKeyDown={({ key }) => key === 'Escape' && select(undefined)}
            >
              {(entry) => <Row entry={entry} />}
            </VirtualList>
          </div>
        }
        end={open && <Detail entry={open} onClose={() => select(undefined)} />}
      />
    </div>
  );
}

function Policy({ app, state: { violations, grants } }: { app: HostedApp; state: AppState }): ReactNode {
  const { policy, permissions, refusedDomains, resourceUri, epochId } = app.preview;
  return (
    <div className="padded stack">
      {violations.length === 0 && <p className="muted">The browser has blocked nothing.</p>}
      {violations.map(({ directive, message }) => (
        <Notice key={message} tone="danger">
          <strong>{directive}</strong>
          {withCode(message)}
        </Notice>
      ))}
      {refusedDomains.length > 0 && (
        <Notice tone="warning">
          <strong>Declared, and not granted</strong>
          {refusedDomains.join(', ')}. Only public https origins are granted.
        </Notice>
      )}
      {grants.length > 0 && (
        <div className="row wrap">
          <p>Approved for the session: {grants.join(', ')}.</p>
          <Button onClick={app.revoke}>Revoke</Button>
        </div>
      )}
      <Facts
        facts={{ Resource: resourceUri, Epoch: epochId, Permissions: permissions.join(', ') || 'None' }}
      />
      <CodeSection title="Content Security Policy" text={policy.replaceAll('; ', ';\n')} />
    </div>
  );
}

function Outcome({ outcome, toolName }: { outcome: AppOutcome | undefined; toolName?: string }): ReactNode {
  if (outcome?.status === 'result') return <JsonView value={outcome.result} />;
  return <p className="muted">{outcome?.reason ?? (toolName ? 'No result yet.' : 'No tool was called.')}</p>;
}

interface AppDetailsProps {
  app: HostedApp;
  state: AppState;
  tab: string;
  /** Without a tab, it closes the details. */
  onSelect: (tab?: string) => void;
}

export function AppDetails({ app, state, tab, onSelect }: AppDetailsProps): ReactNode {
  const { preview } = app;
  const { log, violations, outcome } = state;
  const tabs = [
    { id: 'bridge', label: 'Bridge log', count: log.length },
    { id: 'result', label: 'Tool result' },
    { id: 'policy', label: 'Policy', count: violations.length + preview.refusedDomains.length },
  ];
  const actions = <IconButton icon={PanelBottomClose} label="Hide the details" onClick={() => onSelect()} />;
  return (
    <section aria-label="App details" className="app-details">
      <Tabs label="App details" tabs={tabs} selected={tab} onSelect={onSelect} actions={actions}>
        {tab === 'bridge' && <BridgeView key={preview.bindingId} log={log} />}
        {tab === 'policy' && <Policy app={app} state={state} />}
        {tab === 'result' && (
          <div className="padded">
            <Outcome outcome={outcome} toolName={preview.toolName} />
          </div>
        )}
      </Tabs>
    </section>
  );
}
