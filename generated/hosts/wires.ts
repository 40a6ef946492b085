// Generated from spec/ by `npm run generate`. Do not edit.
import type { Wire } from '../../server/hosts/contract/wire.ts';
import { wire as claude } from '../../server/hosts/claude/wire.ts';
import { wire as codex } from '../../server/hosts/codex/wire.ts';
import { wire as cursor } from '../../server/hosts/cursor/wire.ts';
import type { Host } from '../types.ts';

export const wires: Readonly<Record<Host, Wire>> = { 'claude': claude, 'codex': codex, 'cursor': cursor };
