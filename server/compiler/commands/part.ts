import type { Part } from '../part.ts';

export const cliPart: Part = () => ({ emit() {} });
