import { useEffect, useEffectEvent } from 'react';

export interface Shortcut {
  key: string;
  /** With Command on a Mac, and Control elsewhere. */
  mod?: boolean;
}

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function shortcutLabel({ key, mod }: Shortcut): string {
  const name = key === 'Enter' ? '↵' : key.toUpperCase();
  return mod ? `${isApple ? '⌘' : 'Ctrl'} ${name}` : name;
}

export function ariaShortcut({ key, mod }: Shortcut): string {
  return mod ? `${isApple ? 'Meta' : 'Control'}+${key}` : key;
}

export function useShortcut(shortcut: Shortcut | undefined, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (!shortcut || event.key !== shortcut.key || event.repeat || event.isComposing) return;
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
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
