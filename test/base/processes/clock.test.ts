import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '../../../server/base/async.ts';
import { Clock } from '../../../server/base/processes/clock.ts';

test('a time limit stands still during a wait, and then runs on', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [clock, ring, answer] = [new Clock(), vi.fn(), deferred()];
  clock.after(100, ring);
  vi.advanceTimersByTime(60);
  const paused = clock.pausedFor(answer.promise);
  vi.advanceTimersByTime(1000);
  answer.resolve();
  await paused;
  vi.advanceTimersByTime(39);
  expect(ring).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(ring).toHaveBeenCalledOnce();
});
