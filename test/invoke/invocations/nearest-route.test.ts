import { expect, test } from 'vitest';
import { nearestRoutes } from '../../../server/invoke/invocations/admission.ts';

const ids = ['tool:notes/add', 'cli:add', 'tool:prose/count_words', 'event:tool/before', 'event:stop'];

test.each([
  ['count_words', ['tool:prose/count_words']],
  ['Tool:count-words', ['tool:prose/count_words']],
  ['prompt:prose/count_words', ['tool:prose/count_words']],
  ['event:tool/befor', ['event:tool/before']],
  ['add', ['tool:notes/add', 'cli:add']],
  ['sotp', ['event:stop']],
  ['tool:notes/get', []],
  ['ask', []],
  ['', []],
])('%j may have meant %j', (asked, meant) => {
  expect(nearestRoutes(asked, ids)).toEqual(meant);
});
