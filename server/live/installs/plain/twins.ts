import type { NativeHook } from '../../../../generated/types.ts';

/** A host may run handlers with the same command only once for an event, so they keep one wrapped command. */
export function commandKey({ nativeEvent, type, command, args, shell }: NativeHook): string {
  return JSON.stringify([nativeEvent, type, command, args, shell]);
}
