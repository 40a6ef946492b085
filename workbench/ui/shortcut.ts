import { useEffect, useEffectEvent } from 'react';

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
  useEffect(() => {
    if (!isBound) return;
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [isBound]);
}
