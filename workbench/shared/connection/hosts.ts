import type { Host, Target } from '../../../client/browser.ts';

/** In the order that the page shows them. */
export const hosts: readonly Host[] = ['claude', 'codex', 'cursor'];

export const hostLabels: Record<Target, string> = {
  claude: 'Claude',
  codex: 'Codex',
  cursor: 'Cursor',
  portable: 'Portable',
};
