import type { Diagnostic } from '../../generated/types.ts';
import type { HostView } from '../native/types.ts';

export function checkViews(_views: readonly HostView[]): Diagnostic[] {
  return [];
}
