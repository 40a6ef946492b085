export type Scheme = 'light' | 'dark';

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
export function styleVariables(scheme: Scheme): Record<string, string> {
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
