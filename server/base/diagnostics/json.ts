import { DiagnosticError } from './diagnostic.ts';

export const maxInputDepth = 64;

/** Looks no deeper than `limit`, so it is safe on values that would overflow JSON.stringify. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return limit === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, limit - 1));
}

export function refuseDeepInput(input: unknown): void {
  if (!nestsDeeperThan(input, maxInputDepth)) return;
  throw new DiagnosticError('AB8237', `\`input\` is nested more than ${maxInputDepth} deep.`, {
    pointer: '/input',
  });
}

export function serializedBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
