import { useEffect, useEffectEvent } from 'react';
import { type Shortcut, useShortcut } from './shortcut.ts';

export interface Command {
  label: string;
  shortcut?: Shortcut;
  /** Its heading in the palette. Without one it is an action of the page on show. */
  group?: 'Go to' | 'Workbench';
  /** Keeps it out of the palette, and in the list of shortcuts. */
  isDisabled?: boolean;
  run: () => void;
}

export const paletteKey: Shortcut = { key: 'k', mod: true };

const mounted = new Set<Command>();

/** What can be done on the page at this moment. */
export function pageCommands(): Command[] {
  return [...mounted];
}

/** Lists an action in the palette, and binds its shortcut, while the component is mounted and gives one. */
export function useCommand(command: Command | undefined): void {
  const run = useEffectEvent(() => command?.run());
  const { label, group, isDisabled, shortcut: { key, mod } = {} } = command ?? {};
  useShortcut(command?.shortcut, () => command?.run());
  useEffect(() => {
    if (!label) return;
    const entry = { label, group, isDisabled, shortcut: key ? { key, mod } : undefined, run: () => run() };
    mounted.add(entry);
    return () => void mounted.delete(entry);
  }, [label, group, isDisabled, key, mod]);
}
