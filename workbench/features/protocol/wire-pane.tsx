import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { McpSessionEntry } from '../../../client/browser.ts';
import { duration, plural, type Tone, timeOfDay } from '../../../client/words.ts';
import { useAddress } from '../../ui/address.ts';
import { Section } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { member } from '../../ui/json.ts';
import { SearchBox } from '../../ui/search-box.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';

interface WireRow {
  key: string;
  entry: McpSessionEntry;
  /** An arrow for a frame, and a word for all else. */
  mark: string;
  title: string;
  note: string;
  tone: Tone;
  /** The other half of a request and its answer. */
  pair?: WireRow;
}

const words = (...parts: unknown[]): string =>
  parts
    .filter((part) => part !== undefined)
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
    .join(' ')
    .slice(0, 300);

/** Frames and output in order, each answer named for its request. The other entries repeat what frames say. */
function wireRows(entries: readonly McpSessionEntry[]): WireRow[] {
  const asked = new Map<string, WireRow>();
  let declined: WireRow | undefined;
  return entries.flatMap((entry): WireRow[] => {
    const base = { key: String(entry.sequence), entry, note: '' };
    if ('text' in entry)
      return [
        {
          ...base,
          mark: entry.kind,
          title: words(entry.text),
          tone: entry.kind === 'stdout' ? 'danger' : 'warning',
        },
      ];
    if (entry.kind !== 'frame') return [];
    const { id, method, params, result, error } = entry.message;
    const isSent = entry.direction === 'sent';
    const mark = isSent ? '→' : '←';
    if (typeof method === 'string') {
      const about = ['name', 'uri', 'level', 'data', 'progress', 'status'].map((name) =>
        member(params, name),
      );
      const row: WireRow = {
        ...base,
        mark,
        title: words(method, ...about),
        tone: id === undefined ? 'neutral' : 'accent',
      };
      if (method === 'initialize' && declined)
        Object.assign(declined, { tone: 'neutral', note: 'falls back' });
      declined = undefined;
      if (id !== undefined) asked.set(JSON.stringify([isSent, id]), row);
      return [row];
    }
    const pair = asked.get(JSON.stringify([!isSent, id]));
    const tone = error !== undefined || member(result, 'isError') === true ? 'danger' : 'success';
    const note = pair ? duration(Date.parse(entry.occurredAt) - Date.parse(pair.entry.occurredAt)) : '';
    const row: WireRow = {
      ...base,
      mark,
      title: words(pair?.title ?? 'answer', member(error, 'message')),
      note,
      tone,
      pair,
    };
    if (pair) pair.pair = row;
    // An older server refuses `server/discover`, which is no fault if the client goes on with `initialize`.
    if (error !== undefined && pair?.title === 'server/discover') declined = row;
    return [row];
  });
}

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
