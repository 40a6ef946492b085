import { expect, test } from 'vitest';
import { percent } from '../../client/scores.ts';

test('a score reads 100% or 0% only when it is so', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '1%', '50%', '99%', '100%']);
});
