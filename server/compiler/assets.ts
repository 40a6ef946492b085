import type { Part } from './part.ts';

export const assetsPart: Part = () => ({ emit() {} });
