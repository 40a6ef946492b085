import type { Part } from '../part.ts';

export const configuredServersPart: Part = () => ({ emit() {} });
