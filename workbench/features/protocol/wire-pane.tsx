import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { McpSessionEntry } from '../../../client/browser.ts';
import { IconButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { formatTime, plural } from '../../ui/format.ts';
import { Section } from '../../ui/section.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { type WireRow, wireRows } from './wire-rows.ts';

function EntryView({ entry }: { entry: McpSessionEntry }): ReactNode {
  const isFrame = entry.kind === 'frame';
  const what = isFrame ? (entry.direction === 'sent' ? 'Sent' : 'Received') : entry.kind;
  return (
    <Section title={`${what} at ${formatTime(entry.occurredAt)}`}>
      {isFrame && <JsonView value={entry.message} />}
      {isFrame && entry.omittedBytes && (
        <p className="muted">The frame had {plural(entry.omittedBytes, 'byte')}, too many to keep.</p>
      )}
      {'text' in entry && <CodeView text={entry.text} />}
    </Section>
  );
}

export function WirePane({ entries }: { entries: readonly McpSessionEntry[] }): ReactNode {
  const query = useQuery();
  const search = query.get('q').toLowerCase();
  const all = useMemo(() => wireRows(entries), [entries]);
  const rows = useMemo(
    () => (search ? all.filter(({ entry }) => JSON.stringify(entry).toLowerCase().includes(search)) : all),
    [all, search],
  );
  const chosen = all.find(({ key }) => key === query.get('entry'));
  const shown = [chosen, chosen?.pair].filter((row): row is WireRow => row !== undefined);
  const dropped = (entries[0]?.sequence ?? 1) - 1;
  return (
    <section aria-label="Wire" className="pane">
      <div className="bar">
        <input
          type="search"
          aria-label="Search the frames"
          placeholder="Search frames and stderr"
          value={query.get('q')}
          onChange={({ target }) => query.set({ q: target.value })}
        />
        {dropped > 0 && (
          <span className="muted">{plural(dropped, 'older entry', 'older entries')} dropped</span>
        )}
        {chosen && <IconButton icon={X} label="Close the frame" onClick={() => query.set({ entry: '' })} />}
      </div>
      <VirtualList
        label="Frames"
        rows={rows}
        activeKey={chosen?.key}
        followKey={rows.at(-1)?.key}
        onMove={({ key }) => query.set({ entry: key })}
        rowAttributes={({ key }) => ({ 'aria-selected': key === chosen?.key })}
      >
        {({ mark, tone, title, note }) => (
          <>
            <code className="protocol-tone" data-tone={tone}>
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
