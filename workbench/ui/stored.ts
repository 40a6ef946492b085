import { useState } from 'react';

/** Text that outlives a refresh. Give the component a new React key when `name` changes. */
export function useStored(name: string): [string | undefined, (text: string | undefined) => void] {
  const key = `agent-bundle:v1:${name}`;
  const [text, setText] = useState(() => localStorage.getItem(key) ?? undefined);
  function store(next: string | undefined): void {
    setText(next);
    // Removed first, so that text too large to keep does not leave older text to come back.
    localStorage.removeItem(key);
    try {
      if (next !== undefined) localStorage.setItem(key, next);
    } catch {
      // Over the browser's quota: the text still serves until the page is left.
    }
  }
  return [text, store];
}
