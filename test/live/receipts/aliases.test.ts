import { expect, test, vi } from 'vitest';
import { createRecorder } from '../../../server/base/trace/recorder.ts';
import { createAliases } from '../../../server/live/receipts/aliases.ts';

const open = () => createAliases({ recorder: createRecorder('/project') });

test('an alias follows the newest session of its terminal, and each move is announced once', () => {
  const aliases = open();
  const listener = vi.fn();
  const stop = aliases.onAttached(listener);
  for (const id of ['first', 'first', 'cleared']) aliases.attach('hs_a', id);
  expect([aliases.resolve('hs_a'), aliases.resolve('hs_b')]).toEqual(['cleared', 'hs_b']);
  stop();
  aliases.attach('hs_a', 'unheard');
  expect(listener.mock.calls).toEqual([
    ['hs_a', 'first'],
    ['hs_a', 'cleared'],
  ]);
});

test('past 256 terminals, the one that has been silent longest is forgotten', () => {
  const aliases = open();
  for (let index = 0; index < 256; index++) aliases.attach(`hs_${index}`, `host-${index}`);
  aliases.attach('hs_0', 'host-0');
  aliases.attach('hs_256', 'host-256');
  expect(['hs_0', 'hs_1', 'hs_2'].map(aliases.resolve)).toEqual(['host-0', 'hs_1', 'host-2']);
});
