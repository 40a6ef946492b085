import type { Manifest } from '../../../generated/types.ts';
import type { LeafDraft } from './types.ts';

export function eventLeaves(_manifest: Manifest): LeafDraft[] {
  return [];
}
