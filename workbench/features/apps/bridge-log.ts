import type { JsonObject } from '../../../client/browser.ts';
import { member } from '../../ui/json.ts';

const maxEntries = 1000;
const maxEntryLength = 64 * 1024;

type Sender = 'app' | 'host';

export interface BridgeEntry {
  key: string;
  at: string;
  from: Sender;
  kind: 'request' | 'notification' | 'result' | 'error';
  /** For an answer, that of its request. */
  method: string;
  id: string | undefined;
  /** The message as JSON, or the start of a long one. */
  text: string;
  isCut: boolean;
  /** Why the host did nothing with it. */
  dropped?: string;
}

function kindOf(message: JsonObject): BridgeEntry['kind'] {
  if ('method' in message) return 'id' in message ? 'request' : 'notification';
  return 'error' in message ? 'error' : 'result';
}

/** The newest entries, with this message as the last. */
export function logged(log: readonly BridgeEntry[], from: Sender, message: JsonObject): BridgeEntry[] {
  const id = JSON.stringify(message.id)?.slice(0, 64);
  const asked = (): BridgeEntry | undefined =>
    log.findLast((entry) => entry.kind === 'request' && entry.from !== from && entry.id === id);
  const text = JSON.stringify(message);
  const entry: BridgeEntry = {
    key: String(Number(log.at(-1)?.key ?? 0) + 1),
    at: new Date().toISOString(),
    from,
    kind: kindOf(message),
    method: typeof message.method === 'string' ? message.method.slice(0, 200) : (asked()?.method ?? ''),
    id,
    text: text.slice(0, maxEntryLength),
    isCut: text.length > maxEntryLength,
  };
  return [...log.slice(1 - maxEntries), entry];
}

/** What follows the method in a row. */
export function gistOf({ text, isCut, dropped }: BridgeEntry): string {
  if (dropped) return dropped;
  if (isCut) return 'A long message';
  const message: unknown = JSON.parse(text);
  const body =
    member(member(message, 'error'), 'message') ?? member(message, 'params') ?? member(message, 'result');
  return (typeof body === 'string' ? body : (JSON.stringify(body) ?? '')).slice(0, 200);
}
