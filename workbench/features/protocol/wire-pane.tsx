import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { McpSessionEntry } from '../../../client/browser.ts';
import { plural, timeOfDay } from '../../../client/words.ts';
import { useAddress } from '../../ui/address.ts';
import { Section } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { type WireRow, wireRows } from './wire-rows.ts';

function EntryView({ entry }: { entry: McpSessionEntry }): ReactNode {
  const isFrame = entry.kind === 'frame';
  const what = isFrame ? (entry.direction === 'sent' ? 'Sent' : 'Received') : entry.kind;
  return (
    <Section title={`${what} at ${timeOfDay(entry.occurredAt)}`}>
      {isFrame && <JsonView value={entry.message} />}
      {isFrame && entry.omittedBytes && (
        <p className="muted">The frame had {plural(entry.omittedBytes, 'byte')}, too many to keep.</p>
      )}
      {'text' in entry && <CodeView text={entry.text} />}
    </Section>
  );
}

export function WirePane({ entries }: { entries: readonly McpSessionEntry[] }): ReactNode {
  const address = useAddress();
  const search = address.get('q').toLowerCase();
  const all = useMemo(() => wireRows(entries), [entries]);
  const rows = useMemo(
    () => (search ? all.filter(({ entry }) => JSON.stringify(entry).toLowerCase().includes(search)) : all),
    [all, search],
  );
  const chosen = all.find(({ key }) => key === address.get('entry'));
  const shown = [chosen, chosen?.pair].filter((row): row is WireRow => row !== undefined);
  const dropped = (entries[0]?.sequence ?? 1) - 1;
  return (
    <section aria-label="Wire" className="pane">
      <div className="bar">
        <SearchBox
          label="Search the frames"
          placeholder="Search frames and stderr"
          value={address.get('q')}
          onChange={(q) => address.set({ q })}
        />
        {dropped > 0 && (
          <span className="muted">{plural(dropped, 'older entry', 'older entries')} dropped</span>
        )}
        {chosen && <IconButton icon={X} label="Close the frame" onClick={() => address.set({ entry: '' })} />}
      </div>
      <VirtualList
        label="Frames"
        rows={rows}
        activeKey={chosen?.key}
        followKey={rows.at(-1)?.key}
        onMove={({ key }) => address.set({ entry: key })}
      >
        {({ mark, tone, title, note }) => (
          <>
            <code className="toned" data-tone={tone}>
              {mark}
            </code>
            <code className="truncate">{title}</code>
            <span className="push muted">{note}</span>
          </>
        )}
      </VirtualList>
      {chosen && (
        <section aria-label="Frame" className="scroll padded stack protocol-frame">
          {shown
            .sort((a, b) => a.entry.sequence - b.entry.sequence)
            .map(({ key, entry }) => (
              <EntryView key={key} entry={entry} />
            ))}
        </section>
      )}
    </section>
  );
}
