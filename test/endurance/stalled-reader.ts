import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import type { Dev } from './server.ts';

/** The last sequence that a gap stands for, or undefined for any other message. */
function gapEnd(message): number | undefined {
  if (message.type === 'trace.gap') return message.requestedAfterSequence + message.droppedCount;
  return message.type === 'replay.gap' ? message.latestDroppedSequence : undefined;
}

/** Opens a stream and reads none of it, until the returned function accounts for each sequence up to `last`. */
export async function stallReader({ url, headers }: Dev, path: string) {
  const [response] = await once(get(`${url}${path}?after=0`, { headers, agent: false }), 'response');
  assert.equal(response.statusCode, 200);
  response.on('error', () => {});
  return async (last: number) => {
    const tally = { read: 0, lost: 0, gaps: 0 };
    const deadline = setTimeout(() => response.destroy(), 120_000);
    for await (const line of createInterface(response)) {
      const json = /^(?:data: )?(\{.*)/.exec(line)?.[1];
      if (!json) continue;
      const message = JSON.parse(json);
      const cursor = tally.read + tally.lost;
      const end = gapEnd(message);
      const first = end === undefined ? message.sequence : message.requestedAfterSequence + 1;
      assert.equal(first, cursor + 1, `${path} went from ${cursor} to ${first} without a gap.`);
      if (end === undefined) tally.read++;
      else Object.assign(tally, { lost: tally.lost + end - cursor, gaps: tally.gaps + 1 });
      if (tally.read + tally.lost >= last) break;
    }
    clearTimeout(deadline);
    response.destroy();
    assert.ok(tally.read + tally.lost >= last, `${path} ended before ${last}.`);
    return tally;
  };
}
