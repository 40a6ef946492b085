import { expect, test } from 'vitest';
import { cursorAfter } from '../../client/frames.ts';

test.each([
  [{ type: 'render', sequence: 7 }, 7],
  [
    {
      type: 'replay.gap',
      requestedAfterSequence: 2,
      earliestAvailableSequence: 10,
      latestDroppedSequence: 9,
    },
    9,
  ],
  [{ type: 'trace.gap', requestedAfterSequence: 2, firstAvailableSequence: 10, droppedCount: 7 }, 9],
  [{ type: 'truncated' }, undefined],
])('the cursor after %j is %s', (message, cursor) => {
  expect(cursorAfter(message)).toBe(cursor);
});
