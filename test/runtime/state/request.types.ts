import { agent, defineState, type ProviderContext } from 'agent-bundle/runtime';
import { z } from 'zod';

const counter = defineState({
  id: 'counter',
  lifetime: 'process',
  schema: z.object({ count: z.number(), mode: z.enum(['up', 'down']) }),
  initial: { count: 0, mode: 'up' },
  events: { add: z.object({ by: z.number().default(1) }), reset: z.null() },
  reduce: (state, event) =>
    event.name === 'add' ? { ...state, count: state.count + event.payload.by } : { count: 0, mode: 'up' },
  version: 2,
  migrations: { 2: (count: number) => ({ count, mode: 'up' }) },
});

defineState({
  id: 'list',
  lifetime: 'request',
  schema: z.object({ notes: z.array(z.string()) }),
  initial: { notes: [] },
  events: { added: z.string(), cleared: z.null() },
  reduce: (state, event) => ({ notes: event.name === 'added' ? [...state.notes, event.payload] : [] }),
});

// @ts-expect-error: `initial` follows the schema.
defineState({ id: 'a', lifetime: 'process', schema: z.number(), initial: '', events: {}, reduce: () => 1 });
// @ts-expect-error: so does the reducer's result.
defineState({ id: 'a', lifetime: 'process', schema: z.number(), initial: 1, events: {}, reduce: () => '' });

async function count({ state }: ProviderContext) {
  // @ts-expect-error: a provider only reads.
  state.dispatch;
  return (await state.read()).state.count;
}

declare module 'agent-bundle/runtime' {
  interface Register {
    state: typeof counter;
  }
  interface Providers {
    count: Awaited<ReturnType<typeof count>>;
  }
}

const { provider, state } = await agent();
const options = { idempotencyKey: 'k' };
(await provider('count')) satisfies number;
(await state.dispatch('add', {}, options)).state.count satisfies number;
// @ts-expect-error: no such provider.
await provider('total');
// @ts-expect-error: no such event.
await state.dispatch('remove', {}, options);
// @ts-expect-error: the payload of another event.
await state.dispatch('add', null, options);
