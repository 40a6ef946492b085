// Generated from spec/ by `npm run generate`. Do not edit.
import type { HostDefinition } from '../../server/hosts/contract/host.ts';
import { host as claude } from '../../server/hosts/claude/index.ts';
import { host as codex } from '../../server/hosts/codex/index.ts';
import { host as cursor } from '../../server/hosts/cursor/index.ts';
import type { Host } from '../types.ts';

export const definitions: Readonly<Record<Host, HostDefinition>> = { 'claude': claude, 'codex': codex, 'cursor': cursor };
