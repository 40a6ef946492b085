import { useEffect, useEffectEvent } from 'react';
import { type Shortcut, useShortcut } from './shortcut.ts';

export interface Command {
  label: string;
  shortcut?: Shortcut;
  run: () => void;
}

const mounted = new Set<Command>();

/** What can be done on the page at this moment. */
export function pageCommands(): Command[] {
  return [...mounted];
}

/** Lists an action in the palette, and binds its shortcut, while the component is mounted and gives one. */
export function useCommand(command: Command | undefined): void {
  const run = useEffectEvent(() => command?.run());
  const { label, shortcut: { key, mod } = {} } = command ?? {};
  useShortcut(command?.shortcut, () => command?.run());
  useEffect(() => {
    if (!label) return;
    const entry = { label, shortcut: key ? { key, mod } : undefined, run: () => run() };
    mounted.add(entry);
    return () => void mounted.delete(entry);
  }, [label, key, mod]);
}
