import type { Part } from '../part.ts';

export const requestPart: Part = () => ({ emit() {} });
