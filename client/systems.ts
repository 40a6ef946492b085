import type { System } from './types.ts';

/** Such as `linux-x64-glibc`. Empty for a system that any machine is. */
export function systemName({ os, cpu, libc, abi }: System): string {
  return [os, cpu, libc, abi && `abi${abi}`].filter(Boolean).join('-');
}

export const systemNames = (systems: readonly System[]): string => systems.map(systemName).join(', ');
