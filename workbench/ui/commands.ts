import { useEffect, useEffectEvent, useLayoutEffect } from 'react';

export interface Shortcut {
  key: string;
  /** With Command on a Mac, and Control elsewhere. */
  mod?: boolean;
}

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
const keyNames: Record<string, string> = { Enter: '↵', Escape: 'Esc' };
const typedInto = 'input:not([type=checkbox], [type=radio]), textarea, select';

export function shortcutLabel({ key, mod }: Shortcut): string {
  const name = keyNames[key] ?? key.toUpperCase();
  return mod ? `${isApple ? '⌘' : 'Ctrl'} ${name}` : name;
}

export function ariaShortcut({ key, mod }: Shortcut): string {
  return mod ? `${isApple ? 'Meta' : 'Control'}+${key}` : key;
}

export function useShortcut(shortcut: Shortcut | undefined, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (!shortcut || event.repeat || event.isComposing) return;
    // Alt with a key is the browser's, but some layouts type a sign with Option or AltGr.
    if (event.altKey && /^\w+$/.test(event.key)) return;
    // Caps Lock changes a letter's case as well.
    if (event.key !== shortcut.key && (event.shiftKey || event.key !== shortcut.key.toUpperCase())) return;
    if (document.querySelector('dialog:modal')) return;
    const isTyping = event.target instanceof Element && event.target.matches(typedInto);
    const hasMod = event.metaKey || event.ctrlKey;
    if (shortcut.mod ? !hasMod : hasMod || isTyping) return;
    event.preventDefault();
    action();
  });
  const isBound = shortcut !== undefined;
  // Before the paint, so that a key which is shown already works.
  useLayoutEffect(() => {
    if (!isBound) return;
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [isBound]);
}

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
