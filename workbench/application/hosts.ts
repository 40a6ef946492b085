import type { Target } from '../../client/browser.ts';

export const hostLabels: Record<Target, string> = {
  claude: 'Claude',
  codex: 'Codex',
  cursor: 'Cursor',
  portable: 'Portable',
};

/** Hosts that no test can run, so that their verdicts rest on their documentation alone. */
export const unobservedHosts: ReadonlySet<Target> = new Set(['cursor']);
