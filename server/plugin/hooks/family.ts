import type { EventFamily, NativeHook } from '../../../generated/types.ts';
import { families, isFamily } from '../../hosts/contract/families.ts';
import { nativeEventOf } from '../../hosts/wire/index.ts';

/** Undefined for an event that has no spelling that all hosts share. */
export function familyOf({ host, nativeEvent }: NativeHook): EventFamily | undefined {
  return Object.keys(families)
    .filter(isFamily)
    .find((family) => nativeEventOf(host, family) === nativeEvent);
}
