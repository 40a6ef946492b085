import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHistory } from '../../../server/invoke/invocations/history.ts';

const mebibyte = 1024 * 1024;
const bytes = (events) => events.reduce((sum, event) => sum + Buffer.byteLength(JSON.stringify(event)), 0);
const progress = (sequence: number, size = 0) => ({
  type: 'progress',
  sequence,
  completed: 0,
  message: 'x'.repeat(size),
});
const shell = (sequence: number, size = 0) => ({
  type: 'shell',
  sequence,
  document: { version: 1, status: 'success', root: { kind: 'text', text: 'x'.repeat(size) } },
});

function ended(events) {
  const history = createHistory();
  for (const event of events) history.render(event);
  history.end(history.retained());
  return history;
}

async function read(history, after = 0) {
  const messages = [];
  for await (const message of history.stream(after, new AbortController().signal)) messages.push(message);
  return messages;
}

const steps = fc.array(
  fc.record({
    make: fc.constantFrom(progress, shell),
    size: fc.constantFrom(0, 700_000, 2.5 * mebibyte),
    thenProgress: fc.constantFrom(0, 1, 255, 300),
  }),
  { minLength: 1, maxLength: 5 },
);

test('the window is bounded, keeps the newest event and document, and is the same in the replay', async () => {
  const property = fc.asyncProperty(steps, async (plan) => {
    const produced = [];
    for (const { make, size, thenProgress } of plan) {
      produced.push(make(produced.length + 1, size));
      for (let count = 0; count < thenProgress; count++) produced.push(progress(produced.length + 1));
    }
    const history = ended(produced);
    const { events, retention, document } = history.retained();
    const newestShell = produced.findLast(({ type }) => type === 'shell');
    const pinned = new Set([produced.at(-1), newestShell ?? produced.at(-1)]);
    const evicted = produced.filter((event) => !events.includes(event));

    expect([...pinned].every((event) => events.includes(event))).toBe(true);
    expect(document).toBe(newestShell?.document);
    expect(events.length).toBeLessThanOrEqual(256);
    if (events.length > pinned.size) expect(bytes(events)).toBeLessThanOrEqual(2 * mebibyte);
    expect(evicted.length > 0).toBe(
      produced.length > pinned.size && (produced.length > 256 || bytes(produced) > 2 * mebibyte),
    );
    expect(retention).toEqual(
      evicted.length === 0
        ? undefined
        : {
            producedEvents: produced.length,
            evictedEvents: evicted.length,
            evictedBytes: bytes(evicted),
            retainedBytes: bytes(events),
          },
    );
    expect((await read(history)).map(({ type, event }) => event?.sequence ?? type)).toEqual([
      ...(retention ? ['truncated'] : []),
      ...events.map(({ sequence }) => sequence),
      'final',
    ]);
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

test('a resumed stream says `truncated` only to a reader that may have missed it or lost events', async () => {
  const history = ended(Array.from({ length: 600 }, (_, index) => progress(index + 1)));
  expect((await read(history, 343))[0]).toEqual({ type: 'truncated' });
  expect((await read(history, 344))[0]).toMatchObject({ type: 'render', sequence: 345 });
  expect(await read(history, 9999)).toMatchObject([{ type: 'final' }]);
});

test('a waiting reader ends when its signal aborts', async () => {
  const controller = new AbortController();
  const waiting = createHistory().stream(0, controller.signal)[Symbol.asyncIterator]().next();
  controller.abort();
  expect(await waiting).toMatchObject({ done: true });
});
