import type { Leaf } from '../../../generated/types.ts';

export type LeafDraft = Omit<Leaf, 'href' | 'fixtures'>;
