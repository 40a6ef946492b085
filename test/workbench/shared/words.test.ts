import { expect, test } from 'vitest';
import { duration, outcomeWord, percent, plural, points, timeOfDay } from '../../../client/words.ts';

test('a score reads 100% or 0% only when it is so', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '1%', '50%', '99%', '100%']);
});

test('a difference has its sign, and a decimal under one point', () => {
  expect([-1, -0.125, -0.0001, 0, 0.004, 0.125].map(points)).toEqual([
    '-100',
    '-13',
    '0',
    '0',
    '+0.4',
    '+13',
  ]);
});

test('a duration never reads 1000 ms', () => {
  expect([0, 2.34, 12.6, 999.4, 999.5, 61_234].map(duration).join()).toBe(
    '0 ms,2.3 ms,13 ms,999 ms,1.00 s,61.23 s',
  );
});

test('a count has its thousands apart, and its noun in the right number', () => {
  expect([1, 999, 1_234_567].map((count) => plural(count, 'entry', 'entries'))).toEqual([
    '1 entry',
    '999 entries',
    '1,234,567 entries',
  ]);
});

test('a time of day is local', () => {
  expect(timeOfDay(new Date(2026, 0, 2, 3, 4, 5, 6).toISOString())).toBe('03:04:05.006');
});

test("a hook's returned error is a denial, and a tool's is not", () => {
  const outcome = { kind: 'represented-error', summary: 'No.' } as const;
  expect(outcomeWord(outcome, 'event-route').label).toBe('Denied');
  expect(outcomeWord(outcome, 'tool').label).toBe('Returned an error');
});
