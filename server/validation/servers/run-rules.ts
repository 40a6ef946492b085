import type { RunRule } from '../types.ts';

export const serverRunRules: readonly RunRule[] = [];
