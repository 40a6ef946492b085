import type { Correlation, TraceEntry } from '../../../client/browser.ts';

/** The keys that join entries, widest first. A route, an epoch or a host is shared by unrelated work. */
const identities: {
  label: string;
  of: (keys: Correlation) => string | undefined;
  within?: keyof Correlation;
}[] = [
  { label: 'Conversation', of: (keys) => keys.conversationId },
  { label: 'Session', of: (keys) => keys.sessionId },
  { label: 'Invocation', of: (keys) => keys.invocationId },
  { label: 'Execution', of: (keys) => keys.executionId },
  // Each MCP session numbers its requests from the start.
  { label: 'MCP request', of: (keys) => keys.mcpSessionId && keys.mcpRequestId, within: 'mcpSessionId' },
  { label: 'Correlation', of: (keys) => keys.correlationId },
];

type Identities = typeof identities;

/** The keys of one piece of work, of which a session or a comparison holds several. */
const stepIdentities = identities.slice(2, -1);

export interface TraceGroup {
  /** Its conversation, else its session, else its run. An entry with none stands alone, in a group without one. */
  identity?: { label: string; value: string };
  entries: [TraceEntry, ...TraceEntry[]];
}

function identityOf(entries: TraceEntry[], joining: Identities): TraceGroup['identity'] {
  for (const { label, of } of joining) {
    for (const entry of entries) {
      const value = of(entry.correlation);
      if (value) return { label, value };
    }
  }
  return undefined;
}

// Every draw groups every entry again, and making these keys anew is much of that work.
const scopedKeys = new WeakMap<Correlation, string>();

function scopedKey(keys: Correlation, within: keyof Correlation, value: string): string {
  let key = scopedKeys.get(keys);
  if (key === undefined) {
    key = JSON.stringify([keys[within], value]);
    scopedKeys.set(keys, key);
  }
  return key;
}

/** Joins entries that share an identity, directly or through others. Groups come in the order of their first entries. */
export function groupEntries(entries: readonly TraceEntry[], joining = identities): TraceGroup[] {
  const parents = entries.map((_, index) => index);
  function rootOf(index: number): number {
    let node = index;
    for (let parent = parents[node] ?? node; parent !== node; parent = parents[node] ?? node) {
      parents[node] = parents[parent] ?? parent;
      node = parent;
    }
    return node;
  }

  for (const { of, within } of joining) {
    const firstSeen = new Map<string, number>();
    entries.forEach(({ correlation }, index) => {
      const value = of(correlation);
      if (!value) return;
      const key = within ? scopedKey(correlation, within, value) : value;
      const earlier = firstSeen.get(key);
      if (earlier === undefined) firstSeen.set(key, index);
      else parents[rootOf(index)] = rootOf(earlier);
    });
  }

  const members = new Map<number, TraceGroup['entries']>();
  entries.forEach((entry, index) => {
    const group = members.get(rootOf(index));
    if (group) group.push(entry);
    else members.set(rootOf(index), [entry]);
  });
  return [...members.values()].map((group) => ({ identity: identityOf(group, joining), entries: group }));
}

/** The invocations, executions and MCP requests within a group. */
export function stepsOf({ entries }: TraceGroup): TraceGroup[] {
  return groupEntries(entries, stepIdentities);
}

export function hasValue({ correlation }: TraceEntry, value: string): boolean {
  return Object.values(correlation).includes(value);
}

/** The newest group with an entry that has exactly this correlation value. */
export function findGroup(groups: readonly TraceGroup[], value: string): TraceGroup | undefined {
  return groups.findLast(({ entries }) => entries.some((entry) => hasValue(entry, value)));
}

export function routesOf({ entries }: TraceGroup): string[] {
  return [...new Set(entries.flatMap(({ correlation }) => correlation.routeId ?? []))];
}
