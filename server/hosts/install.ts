import type { Host } from '../../generated/types.ts';
import { claudeInstall } from './claude/install.ts';
import { codexInstall } from './codex/install.ts';
import type { HostInstall } from './contract/install.ts';
import { cursorInstall } from './cursor/install.ts';

export const hostInstalls: Readonly<Record<Host, HostInstall>> = {
  claude: claudeInstall,
  codex: codexInstall,
  cursor: cursorInstall,
};

export const installHosts: readonly Host[] = Object.values(hostInstalls).map(({ host }) => host);
