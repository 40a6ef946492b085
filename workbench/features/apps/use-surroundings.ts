import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { AppDisplayMode, AppHostContext } from '../../../client/browser.ts';
import { useStored } from '../../ui/stored.ts';
import { useScheme } from '../../ui/theme.tsx';

type Scheme = 'light' | 'dark';

const tint = (token: string): string => `color-mix(in srgb, var(${token}) 10%, var(--canvas))`;
const tones = { info: '--accent', success: '--success', warning: '--warning', danger: '--danger' };

/** The colour variables of MCP Apps, in the Workbench's own. */
const colours: [string, string][] = [
  ['background-primary', 'var(--canvas)'],
  ['background-secondary', 'var(--inset)'],
  ['background-tertiary', 'var(--hover)'],
  ['background-inverse', 'var(--text)'],
  ['text-primary', 'var(--text)'],
  ['text-secondary', 'var(--muted)'],
  ['text-tertiary', 'var(--muted)'],
  ['text-inverse', 'var(--canvas)'],
  ['border-primary', 'var(--border-strong)'],
  ['border-secondary', 'var(--border)'],
  ['border-tertiary', 'var(--border)'],
  ['ring-primary', 'var(--accent)'],
  ...Object.entries(tones).flatMap(([tone, token]): [string, string][] => [
    [`background-${tone}`, tint(token)],
    [`text-${tone}`, `var(${token})`],
    [`border-${tone}`, `var(${token})`],
  ]),
];

/** Resolved here, since `light-dark()` would be wrong in an App that does not set its `color-scheme`. */
function styleVariables(scheme: Scheme): Record<string, string> {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.dataset.theme = scheme;
  const computed = getComputedStyle(probe);
  const variables: Record<string, string> = {
    '--font-sans': computed.getPropertyValue('--sans'),
    '--font-mono': computed.getPropertyValue('--mono'),
  };
  for (const [name, value] of colours) {
    probe.style.color = value;
    variables[`--color-${name}`] = computed.color;
  }
  probe.remove();
  return variables;
}

export const widths = new Map([
  ['Wide', undefined],
  ['Tablet', 640],
  ['Phone', 360],
]);

/** What the switches above an App choose, and the room that it has. */
export interface Surroundings {
  scheme: Scheme;
  setScheme: (scheme: Scheme) => void;
  size: string;
  setSize: (size: string) => void;
  /** For the element that the frame may fill. */
  room: RefObject<HTMLDivElement | null>;
  hostIn: (mode: AppDisplayMode) => AppHostContext;
}

export function useSurroundings(): Surroundings {
  const pageScheme = useScheme();
  // A choice lasts until the page's own theme changes.
  const [chosen, choose] = useState<{ under: Scheme; scheme: Scheme }>();
  if (chosen && chosen.under !== pageScheme) choose(undefined);
  const scheme = chosen?.scheme ?? pageScheme;
  const [size = 'Wide', setSize] = useStored('app-size');
  const room = useRef<HTMLDivElement>(null);
  const [{ width, height }, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const hostIn = useMemo(() => {
    const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return (displayMode: AppDisplayMode): AppHostContext => ({
      theme: scheme,
      locale,
      timeZone,
      displayMode,
      availableDisplayModes: ['inline', 'fullscreen'],
      containerDimensions: displayMode === 'inline' ? { width, maxHeight: height } : { width, height },
      styles: { variables: styleVariables(scheme) },
    });
  }, [scheme, width, height]);
  return {
    scheme,
    setScheme: (next) => choose({ under: pageScheme, scheme: next }),
    size,
    setSize,
    room,
    hostIn,
  };
}
