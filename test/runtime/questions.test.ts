import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { peers, revisions, textOf } from './peer.ts';
import { compiledPlugin, tools } from './plugin.ts';

const name = 'z.object({ name: z.string().min(2), loud: z.boolean().default(false) })';
const plugin = compiledPlugin(
  tools({
    greet: `async (_input, { ask }) => {
      globalThis.runs = (globalThis.runs ?? 0) + 1;
      return { answer: await ask('Who?', ${name}), runs: globalThis.runs };
    }`,
    runs: '() => String(globalThis.runs)',
    both: `async (_input, { ask, sample, progress }) => {
      progress.report({ completed: 1 });
      const [first, second] = await Promise.all([ask('First?', ${name}), sample('Second?', { system: 'Be brief.', maxTokens: 9 })]);
      progress.report({ completed: 2 });
      return { first, second };
    }`,
    can: '(_input, { can }) => can',
    brief: [`(_input, { ask }) => ask('Who?', ${name})`, 'render: { maxElapsedMs: 400 }'],
    stuck: [
      `async (_input, { ask }) => { await ask('Who?', ${name}); await new Promise(() => {}); }`,
      'render: { maxElapsedMs: 400 }',
    ],
    tidy: `async ({ text }, { ask, signal }) => {
      try {
        await ask('Who?', ${name});
        console.error('answered ' + text);
        await new Promise((_resolve, reject) => signal.addEventListener('abort', reject));
      } finally { console.error('ended ' + text + ';'); }
    }`,
    impatient: `async (_input, { ask }) => {
      await Promise.race([ask('Who?', ${name}), new Promise((resolve) => setTimeout(resolve, 200))]);
      console.error('gave up');
      return 'Went on.';
    }`,
    nested: `(_input, { ask }) => ask('Who?', z.object({ address: z.object({ city: z.string() }) }))`,
    task: [`(_input, { ask }) => ask('Who?', ${name})`, `execution: { taskSupport: 'required' }`],
  }),
);
const connect = peers(plugin);
const ada = { action: 'accept', content: { name: 'Ada' } };
const accepted = { action: 'accept', value: { name: 'Ada', loud: false } };

describe.each(revisions)('on %s', (revision) => {
  test('a handler runs once, and gets the answer as its schema reads it', async () => {
    const peer = await connect(revision, { ask: () => ada });
    expect((await peer.call('greet')).structuredContent).toEqual({ answer: accepted, runs: 1 });
    expect(peer.asked).toMatchObject([
      {
        message: 'Who?',
        requestedSchema: {
          properties: { name: { type: 'string', minLength: 2 }, loud: { type: 'boolean', default: false } },
          required: ['name'],
        },
      },
    ]);
  });

  test('a refusal is an answer, and a wrong answer or a wrong schema is an error', async () => {
    const replies = [{ action: 'decline' }, { action: 'cancel' }, { ...ada, content: { name: 'A' } }];
    const peer = await connect(revision, { ask: () => replies.shift() });
    expect((await peer.call('greet')).structuredContent.answer).toEqual({ action: 'decline' });
    expect((await peer.call('greet')).structuredContent.answer).toEqual({ action: 'cancel' });
    expect(textOf(await peer.call('greet'))).toMatch(/does not fit the form: name: .*\(AB4542\)/);
    expect(textOf(await peer.call('nested'))).toMatch(/no field like "address".*\(AB4540\)/);
    expect(peer.asked).toHaveLength(3);
  });

  test('questions come in order, and progress goes on after them', async () => {
    const sample = () => ({ role: 'assistant', model: 'small', content: { type: 'text', text: 'Yes.' } });
    const peer = await connect(revision, { ask: () => ada, sample });
    const result = await peer.call('both', '', { onprogress() {} });
    expect(result.structuredContent).toEqual({ first: accepted, second: { text: 'Yes.', model: 'small' } });
    expect(peer.asked).toMatchObject([
      { message: 'First?' },
      { messages: [{ role: 'user', content: { text: 'Second?' } }], systemPrompt: 'Be brief.', maxTokens: 9 },
    ]);
    const sent = peer.frames.filter(({ method }) => method === 'notifications/progress');
    expect(sent.map(({ params }) => params.progress)).toEqual([1, 2]);
    expect((await peer.call('can')).structuredContent).toEqual({ ask: true, sample: true });
  });

  test('a client that cannot ask gives the handler a coded error', async () => {
    const peer = await connect(revision);
    expect((await peer.call('can')).structuredContent).toEqual({ ask: false, sample: false });
    const result = await peer.call('greet');
    expect(result.isError).toBe(true);
    expect(textOf(result)).toMatch(/offers elicitation\. \(AB4541\)/);
  });

  test('the deadline stands still while the user thinks, and then runs on', async () => {
    const peer = await connect(revision, { ask: () => delay(600, ada) });
    const [brief, stuck] = await Promise.all([peer.call('brief'), peer.call('stuck')]);
    expect(brief.structuredContent).toEqual(accepted);
    expect(textOf(stuck)).toBe('The route did not finish within 400 ms.');
  });

  test('a call can be cancelled after its answer', async () => {
    const peer = await connect(revision, { ask: () => ada });
    const stop = new AbortController();
    const calling = peer.call('tidy', 'a', { signal: stop.signal }).catch(() => {});
    await expect.poll(peer.stderr).toContain('answered a');
    stop.abort();
    await calling;
    await expect.poll(peer.stderr).toContain('ended a;');
  });

  test('a handler that stops waiting still gives its result', async () => {
    const peer = await connect(revision, {
      ask: () =>
        expect
          .poll(peer.stderr)
          .toContain('gave up')
          .then(() => ada),
    });
    expect(textOf(await peer.call('impatient'))).toBe('Went on.');
  });
});

test('before 2026-07-28, a cancelled call withdraws its question', async () => {
  const stop = new AbortController();
  const peer = await connect('2025-11-25', { ask: () => new Promise(() => stop.abort()) });
  await expect(peer.call('tidy', 'a', { signal: stop.signal })).rejects.toThrow();
  await expect.poll(peer.stderr).toContain('ended a;');
  await expect.poll(() => peer.frames.map(({ method }) => method)).toContain('notifications/cancelled');
});

describe('a round trip', () => {
  test('asks again without its answer, and never runs the handler twice', async () => {
    const peer = await connect('2026-07-28', { ask: () => ada });
    const { requestState } = await peer.leg('greet');
    const again = await peer.leg('greet', { requestState });
    expect(again.inputRequests.answer.params.message).toBe('Who?');
    const retry = { requestState: again.requestState, inputResponses: { answer: ada } };
    await expect(peer.leg('brief', retry)).rejects.toThrow('AB4543');
    expect((await peer.leg('greet', retry)).structuredContent.answer).toEqual(accepted);
    await expect(peer.leg('greet', retry)).rejects.toThrow('AB4543');
    expect(textOf(await peer.call('runs'))).toBe('1');
  });
});

test('a task waits for its answer, and can be cancelled meanwhile', async () => {
  const peer = await connect('2026-07-28', { ask: () => ada, takesTasks: true });
  async function waiting() {
    const { taskId } = await peer.leg('task');
    await expect.poll(async () => (await peer.send('tasks/get', { taskId })).status).toBe('input_required');
    const [key] = Object.keys((await peer.send('tasks/get', { taskId })).inputRequests);
    return { taskId, inputResponses: { [key]: ada } };
  }
  const stateOf = ({ taskId }) => peer.send('tasks/get', { taskId });
  const [answered, cancelled] = [await waiting(), await waiting()];
  await peer.send('tasks/cancel', { taskId: cancelled.taskId });
  await peer.send('tasks/update', cancelled);
  await peer.send('tasks/update', answered);
  await expect.poll(() => stateOf(answered)).toMatchObject({ result: { structuredContent: accepted } });
  expect((await stateOf(cancelled)).status).toBe('cancelled');
});
