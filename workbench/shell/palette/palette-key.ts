import type { Shortcut } from '../../ui/shortcut.ts';

export const paletteKey: Shortcut = { key: 'k', mod: true };
