import type { Part } from '../part.ts';

export const scriptsPart: Part = () => ({ emit() {} });
