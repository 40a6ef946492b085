import type { Manifest } from '../../../generated/types.ts';
import type { LeafDraft } from './types.ts';

export function commandLeaves(_manifest: Manifest): LeafDraft[] {
  return [];
}
