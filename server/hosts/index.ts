import type { Host, JsonObject } from '../../generated/types.ts';
import { claudeEnvelopes } from './claude/envelopes.ts';
import { codexEnvelopes } from './codex/envelopes.ts';
import { cursorEnvelopes } from './cursor/envelopes.ts';
import type { EnvelopeTable } from './shared/envelope-table.ts';

const tables: Readonly<Record<Host, EnvelopeTable>> = {
  claude: claudeEnvelopes,
  codex: codexEnvelopes,
  cursor: cursorEnvelopes,
};

/** Examples of what `host` sends to a hook, the default first. There are none for an event that it lacks. */
export function builtInEnvelopes(host: Host, nativeEvent: string): { name: string; envelope: JsonObject }[] {
  const { common, events } = tables[host];
  return Object.entries(events[nativeEvent] ?? {}).map(([name, fields]) => ({
    name,
    envelope: structuredClone({ ...common, hook_event_name: nativeEvent, ...fields }),
  }));
}

/** Every event for which `host` loads hooks. */
export function knownEvents(host: Host): string[] {
  return Object.keys(tables[host].events);
}
