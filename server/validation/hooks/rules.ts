import type { Rule } from '../../native/types.ts';

export const hookRules: readonly Rule[] = [];
