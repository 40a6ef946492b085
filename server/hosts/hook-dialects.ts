import type { Host } from '../../generated/types.ts';
import { claudeHookDialect } from './claude/hook-dialect.ts';
import { codexHookDialect } from './codex/hook-dialect.ts';
import type { HookDialect } from './contract/hooks.ts';
import { cursorHookDialect } from './cursor/hook-dialect.ts';

export const hookDialects: Readonly<Record<Host, HookDialect>> = {
  claude: claudeHookDialect,
  codex: codexHookDialect,
  cursor: cursorHookDialect,
};

/** A table's entry under a name that a user wrote, which may be `constructor`. */
export function entryOf<Value>(table: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
