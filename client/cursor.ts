import type { ReplayGap, TraceGap } from '../generated/types.ts';

type Position = Partial<
  Pick<ReplayGap, 'latestDroppedSequence'> & Pick<TraceGap, 'firstAvailableSequence'>
> & {
  sequence?: number;
};

/** A gap moves the cursor too, or it would be reported again after each reconnection. */
export function cursorAfter({
  sequence,
  latestDroppedSequence,
  firstAvailableSequence,
}: Position): number | undefined {
  return sequence ?? latestDroppedSequence ?? (firstAvailableSequence && firstAvailableSequence - 1);
}
