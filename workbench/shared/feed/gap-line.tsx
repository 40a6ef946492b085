import type { ReactNode } from 'react';
import { plural } from '../../ui/format.ts';
import type { Gap } from './gaps.ts';
import './gap-line.css';

export function GapLine({ gap, one, many }: { gap: Gap; one: string; many?: string }): ReactNode {
  return <div className="gap-line">Gap: {plural(gap.last - gap.first + 1, one, many)} no longer kept</div>;
}
