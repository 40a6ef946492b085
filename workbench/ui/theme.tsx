import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react';
import { IconButton } from './button.tsx';
import { useCommand } from './commands.ts';
import { store, useStored } from './stored.ts';

const icons = { system: Monitor, light: Sun, dark: Moon };
type Theme = keyof typeof icons;

function useTheme(): Theme {
  const [stored] = useStored('theme');
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function onPreferenceChange(notify: () => void): () => void {
  prefersDark.addEventListener('change', notify);
  return () => prefersDark.removeEventListener('change', notify);
}

/** The theme on show, with `system` resolved. */
export function useScheme(): 'light' | 'dark' {
  const theme = useTheme();
  const preferred = useSyncExternalStore(onPreferenceChange, () => (prefersDark.matches ? 'dark' : 'light'));
  return theme === 'system' ? preferred : theme;
}

export function useAppliedTheme(): void {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}

function choice(theme: Theme): Parameters<typeof useCommand>[0] {
  return { label: `Use the ${theme} theme`, group: 'Workbench', run: () => store('theme', theme) };
}

export function ThemeSwitch(): ReactNode {
  const theme = useTheme();
  useCommand(choice('light'));
  useCommand(choice('dark'));
  useCommand(choice('system'));
  function cycle(): void {
    // The first press always changes the colours.
    const order: Theme[] = prefersDark.matches ? ['system', 'light', 'dark'] : ['system', 'dark', 'light'];
    store('theme', order[(order.indexOf(theme) + 1) % order.length]);
  }
  return <IconButton icon={icons[theme]} label={`Theme: ${theme}`} onClick={cycle} />;
}
