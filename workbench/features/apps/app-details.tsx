import { PanelBottomClose } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AppOutcome, AppPreview, AppViolation } from '../../../client/browser.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Facts, Notice } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { CodeSection, JsonView } from '../../ui/code-view.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { BridgeView } from './bridge-view.tsx';
import type { AppState } from './hosted-app.ts';

function Policy({ preview, violations }: { preview: AppPreview; violations: AppViolation[] }): ReactNode {
  const { policy, permissions, refusedDomains, resourceUri, epochId } = preview;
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
  preview: AppPreview;
  state: AppState;
  tab: string;
  /** Without a tab, it closes the details. */
  onSelect: (tab?: string) => void;
}

export function AppDetails({ preview, state, tab, onSelect }: AppDetailsProps): ReactNode {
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
        {tab === 'policy' && <Policy preview={preview} violations={violations} />}
        {tab === 'result' && (
          <div className="padded">
            <Outcome outcome={outcome} toolName={preview.toolName} />
          </div>
        )}
      </Tabs>
    </section>
  );
}
