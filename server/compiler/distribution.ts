import type { Part } from './part.ts';

export const distributionPart: Part = () => ({ emit() {} });
