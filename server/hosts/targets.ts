import type { Target } from '../../generated/types.ts';

export const allTargets: readonly Target[] = ['claude', 'codex', 'cursor', 'portable'];
export const defaultTargets: readonly Target[] = ['claude', 'codex', 'cursor'];
