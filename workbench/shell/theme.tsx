import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { IconButton } from '../ui/button.tsx';
import { useCommand } from '../ui/commands.ts';
import { store, useStored } from '../ui/stored.ts';

const icons = { system: Monitor, light: Sun, dark: Moon };
type Theme = keyof typeof icons;

function useTheme(): Theme {
  const [stored] = useStored('theme');
  return stored === 'light' || stored === 'dark' ? stored : 'system';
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
    const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
    const order: Theme[] = isDark ? ['system', 'light', 'dark'] : ['system', 'dark', 'light'];
    store('theme', order[(order.indexOf(theme) + 1) % order.length]);
  }
  return <IconButton icon={icons[theme]} label={`Theme: ${theme}`} onClick={cycle} />;
}
