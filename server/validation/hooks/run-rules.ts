import type { RunRule } from '../types.ts';

export const hookRunRules: readonly RunRule[] = [];
