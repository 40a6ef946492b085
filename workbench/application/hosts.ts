import type { Target } from '../../client/browser.ts';

export const hostLabels: Record<Target, string> = {
  claude: 'Claude',
  codex: 'Codex',
  cursor: 'Cursor',
  portable: 'Portable',
};
