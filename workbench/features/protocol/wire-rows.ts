import type { McpSessionEntry } from '../../../client/browser.ts';
import { duration, type Tone } from '../../../client/words.ts';
import { member } from '../../ui/json.ts';

export interface WireRow {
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
export function wireRows(entries: readonly McpSessionEntry[]): WireRow[] {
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
