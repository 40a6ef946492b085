import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { timeOfDay } from '../../../client/words.ts';
import { Badge } from '../../ui/badge.tsx';
import { Notice } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { Split } from '../../ui/split.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { type BridgeEntry, gistOf } from './bridge-log.ts';

const directions = { app: 'App → Host', host: 'Host → App' };

function Row({ entry }: { entry: BridgeEntry }): ReactNode {
  const { at, from, kind, method, dropped } = entry;
  return (
    <>
      <span className="mono muted">{timeOfDay(at)}</span>
      <span className="bridge-sender" data-from={from}>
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
export function BridgeView({ log }: { log: BridgeEntry[] }): ReactNode {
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
