import { afterEach, expect, vi } from 'vitest';
import { z } from 'zod';
import { answerCall } from '../../server/runtime/mcp/worker.ts';
import { peers, textOf } from '../runtime/peer.ts';
import { compiledPlugin, tools } from '../runtime/plugin.ts';
import { boundary, times } from './page.ts';

const plugin = compiledPlugin({
  ...tools({
    asks: `async ({ text }, { ask }) => {
      try {
        for (let left = Number(text || 1); left > 0; left--) await ask('Sure?', z.object({ sure: z.boolean() }));
      } catch (error) {
        console.error(error.name);
        return error.code;
      }
      return 'answered';
    }`,
  }),
  'src/mcp/notes/prompts/pick.ts': `import { definePrompt } from 'agent-bundle/routes';
import { z } from 'zod';
export default definePrompt(
  { inputSchema: z.object({ item: z.string() }), complete: { item: (typed) => Array(Number(typed)).fill('a') } },
  () => 'Pick.',
);`,
});
const connect = peers(plugin);
const decline = { action: 'decline' };
afterEach(() => vi.useRealTimers());

boundary(
  'Questions of a call',
  async (count) =>
    textOf(await (await connect('2026-07-28', { ask: () => decline })).call('asks', `${count}`)),
  ['answered', 'AB4545'],
);

boundary(
  'Calls that wait for an answer',
  async (count) => {
    const peer = await connect('2026-07-28', { ask: () => decline });
    const { requestState } = await peer.leg('asks');
    await Promise.all(times(count - 1, () => peer.leg('asks')));
    return peer
      .leg('asks', { requestState, inputResponses: { answer: decline } })
      .then(textOf, async (error) => {
        await expect.poll(peer.stderr).toBe('AbortError\n');
        return /AB\d+/.exec(error.message)?.[0];
      });
  },
  ['answered', 'AB4543'],
);

boundary(
  'The wait for an answer',
  async (minutes) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const handler = async (_input, { ask }) => (await ask('Sure?', z.object({ sure: z.boolean() }))).action;
    const ask = () => vi.advanceTimersByTimeAsync(minutes * 60_000 - 1).then(() => decline);
    const { response } = await answerCall(
      { root: plugin.root, plugin: { name: 'notes', version: '1' }, server: 'notes', routes: {} },
      { routeId: 'tool:notes/asks', input: {}, signal: new AbortController().signal, client: { ask } },
      async () => ({ kind: 'tool', config: {}, handler }),
    );
    return textOf(response.result);
  },
  ['decline', expect.stringContaining('AB4543')],
);

boundary(
  'Suggestions for an argument',
  async (count) => {
    const { client } = await connect('2025-11-25');
    const ref = { type: 'ref/prompt', name: 'pick' };
    const { completion } = await client.complete({ ref, argument: { name: 'item', value: `${count}` } });
    return [completion.total - completion.values.length, completion.hasMore];
  },
  [
    [0, false],
    [1, true],
  ],
);
