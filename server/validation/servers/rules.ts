import type { Rule } from '../../native/types.ts';

export const serverRules: readonly Rule[] = [];
