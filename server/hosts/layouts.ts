import type { Host } from '../../generated/types.ts';
import { claudeLayout } from './claude/layout.ts';
import { codexLayout } from './codex/layout.ts';
import { cursorLayout } from './cursor/layout.ts';
import type { HostLayout } from './layout-types.ts';

export const allHosts: readonly Host[] = ['claude', 'codex', 'cursor'];

export const hostLayouts: Readonly<Record<Host, HostLayout>> = {
  claude: claudeLayout,
  codex: codexLayout,
  cursor: cursorLayout,
};

/** The hosts that load a plugin which has no manifest. */
export const hostsWithoutManifest: readonly Host[] = ['claude'];
