import { getEventListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serializedBytes } from '../../../server/base/diagnostics/json.ts';
import { createBoundedLog, replayGap } from '../../../server/base/trace/bounded-log.ts';

test('a replay is the longest tail within both limits, with a gap exactly when something was lost', () => {
  const property = fc.property(fc.array(fc.nat(300), { maxLength: 30 }), fc.nat(), (sizes, seed) => {
    const log = createBoundedLog({ count: 5, bytes: 500 }, replayGap);
    const kept = sizes.map((size) => log.append((sequence) => ({ sequence, text: 'é'.repeat(size) })));
    const bytes = () => kept.reduce((sum, item) => sum + serializedBytes(item), 0);
    while (kept.length > 1 && (kept.length > 5 || bytes() > 500)) kept.shift();
    const after = seed % (sizes.length + 1);
    const first = kept[0]?.sequence ?? 1;
    expect(log.replay(after)).toEqual({
      items: kept.filter(({ sequence }) => sequence > after),
      gap: after < first - 1 ? replayGap(after, first) : undefined,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a follower gets live items, a gap when it falls behind, and an end on abort', async () => {
  const log = createBoundedLog({ count: 2, bytes: 1000 }, replayGap);
  const add = () => log.append((sequence) => ({ sequence }));
  const controller = new AbortController();
  const follower = log.follow(0, controller.signal);
  const next = async () => (await follower.next()).value;
  const waiting = next();
  add();
  expect(await waiting).toEqual({ sequence: 1 });
  expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
  for (let count = 0; count < 4; count++) add();
  expect([await next(), await next(), await next()]).toEqual([
    { type: 'replay.gap', requestedAfterSequence: 1, earliestAvailableSequence: 4, latestDroppedSequence: 3 },
    { sequence: 4 },
    { sequence: 5 },
  ]);
  const last = follower.next();
  controller.abort();
  expect((await last).done).toBe(true);
});

test('a subscriber hears of earlier and later items, outside the append, and of none once it has closed', async () => {
  const log = createBoundedLog({ count: 2, bytes: 1000 }, replayGap);
  const append = () => log.append((sequence) => ({ sequence }));
  for (let count = 0; count < 3; count++) append();
  const heard = [];
  const subscription = log.subscribe((item) => heard.push(item.sequence ?? item.type));
  await expect.poll(() => heard).toEqual(['replay.gap', 2, 3]);
  append();
  expect(heard).toHaveLength(3);
  await expect.poll(() => heard.at(-1)).toBe(4);
  await subscription.close();
  append();
  await setImmediate();
  expect(heard).toEqual(['replay.gap', 2, 3, 4]);
});
