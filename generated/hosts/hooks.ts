// Generated from spec/ by `npm run generate`. Do not edit.
import type { HookRules } from '../../server/hosts/contract/hooks.ts';
import { hooks as claude } from '../../server/hosts/claude/hooks.ts';
import { hooks as codex } from '../../server/hosts/codex/hooks.ts';
import { hooks as cursor } from '../../server/hosts/cursor/hooks.ts';
import type { Host } from '../types.ts';

export const hookRules: Readonly<Record<Host, HookRules>> = { 'claude': claude, 'codex': codex, 'cursor': cursor };
