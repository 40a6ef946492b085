import type { Target } from '../../generated/types.ts';
import { claudeFiles } from './claude/files.ts';
import { codexFiles } from './codex/files.ts';
import type { HostFiles } from './contract/plugin.ts';
import { cursorFiles } from './cursor/files.ts';
import { portableFiles } from './portable.ts';

export const hostFiles: Readonly<Record<Target, HostFiles>> = {
  claude: claudeFiles,
  codex: codexFiles,
  cursor: cursorFiles,
  portable: portableFiles,
};
