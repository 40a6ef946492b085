import type { Part } from '../part.ts';

export const hostDocumentsPart: Part = () => ({ emit() {} });
