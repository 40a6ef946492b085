// Generated from spec/ by `npm run generate`. Do not edit.
import type { Host, Target } from './types.ts';

export const hostIds: readonly Host[] = ["claude","codex","cursor"];
export const targetIds: readonly Target[] = ["claude","codex","cursor","portable"];
/** The hosts that an eval's agent can name as its adapter. */
export const agentHostIds: readonly Host[] = ["claude","codex"];
