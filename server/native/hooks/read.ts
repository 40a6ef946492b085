import type { NativeHook } from '../../../generated/types.ts';
import type { HostView } from '../types.ts';

export function readHooks(_view: HostView): NativeHook[] {
  return [];
}
