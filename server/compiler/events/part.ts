import type { Part } from '../part.ts';

export const eventsPart: Part = () => ({ emit() {} });
