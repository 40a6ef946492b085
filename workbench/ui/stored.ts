import { useSyncExternalStore } from 'react';

/** What this page has read or written. Text over the browser's quota serves from here until the page is left. */
const texts = new Map<string, string | undefined>();
const listeners = new Set<() => void>();

const keyOf = (name: string): string => `agent-bundle:v1:${name}`;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(name: string): string | undefined {
  if (!texts.has(name)) texts.set(name, localStorage.getItem(keyOf(name)) ?? undefined);
  return texts.get(name);
}

export function store(name: string, text: string | undefined): void {
  texts.set(name, text);
  for (const listener of listeners) listener();
  // Removed first, so that text too large to keep does not leave older text to come back.
  localStorage.removeItem(keyOf(name));
  try {
    if (text !== undefined) localStorage.setItem(keyOf(name), text);
  } catch {
    // Over the quota.
  }
}

/** Text that outlives a refresh. */
export function useStored(name: string): [string | undefined, (text: string | undefined) => void] {
  return [useSyncExternalStore(subscribe, () => read(name)), (text) => store(name, text)];
}
