import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { ClientError, connect, createClient } from '../../client/index.ts';
import { connectLight } from '../../client/light.ts';
import { notesFiles, startNotesServer } from '../contract/notes-server.ts';
import { scratchFolder, scratchProject } from '../support/project.ts';
import { startRelay } from './relay.ts';

const server = await startNotesServer();
afterAll(() => server.close());
const client = await connect(server.project);

const invocationStream = '/api/routes/invocations/{invocationId}/stream';

const invoke = (through, more = {}) =>
  through.POST('/api/routes/invocations', {
    body: { routeId: 'tool:notes/add', input: { text: 'é🙂' }, ...more },
  });

/** Reads a stream in the background until the test ends. */
function watch(through, path, params?) {
  const seen = { messages: [], states: [], errors: [] };
  const controller = new AbortController();
  const onConnection = ({ state }) => seen.states.push(state);
  const ended = (async () => {
    for await (const { data, error } of through.stream(path, {
      params,
      signal: controller.signal,
      onConnection,
    })) {
      if (error) seen.errors.push(error);
      else seen.messages.push(data);
    }
  })();
  onTestFinished(() => {
    controller.abort();
    return ended;
  });
  return { ...seen, ended };
}

async function throughRelay() {
  const relay = await startRelay(server.url);
  onTestFinished(relay.close);
  return { relay, relayed: createClient({ url: server.url, token: server.token, fetch: relay.fetch }) };
}

describe('requests', () => {
  test('a tool runs', async () => {
    expect((await invoke(client)).data.invocation).toMatchObject({
      status: 'succeeded',
      input: { text: 'é🙂' },
    });
  });

  test('a refusal is a value', async () => {
    const { data, error, response } = await invoke(client, { routeId: 'tool:notes/none' });
    expect([data, error.diagnostic.code, response.status]).toEqual([undefined, 'AB8231', 404]);
  });

  test('a wrong token is refused', async () => {
    const { error } = await createClient({ url: server.url, token: 'wrong' }).GET('/api/project/status');
    expect(error.diagnostic.code).toBe('AB8004');
  });

  test('a failed connection rejects with a code, and an abort with its reason', async () => {
    const { relay, relayed } = await throughRelay();
    relay.cut();
    await expect(relayed.GET('/api/project/status')).rejects.toMatchObject({
      code: 'DEV_SERVER_UNREACHABLE',
    });
    await expect(client.GET('/api/project/status', { signal: AbortSignal.abort('enough') })).rejects.toBe(
      'enough',
    );
  });
});

test('the light client gives what the full one gives', async () => {
  const light = await connectLight(server.project);
  const { invocation } = (await invoke(light)).data;
  expect(invocation).toMatchObject({ status: 'succeeded', input: { text: 'é🙂' } });

  const answers = async (through) => {
    const list = await through.GET('/api/routes/invocations', { params: { query: { limit: 1 } } });
    const refusal = await invoke(through, { routeId: 'tool:notes/none' });
    const streams = [invocation.id, 'inv_0'].map((invocationId) =>
      watch(through, invocationStream, { path: { invocationId }, query: { after: 1 } }),
    );
    await Promise.all(streams.map(({ ended }) => ended));
    return {
      list: list.data,
      refusal: refusal.error,
      messages: streams[0].messages,
      errors: streams[1].errors,
    };
  };
  expect(await answers(light)).toEqual(await answers(client));
});

describe('connect', () => {
  test.each([
    ['no lock', undefined],
    ['a lock that is cut short', () => '{"pid":'],
    ['the lock of a dead process', (lock) => ({ ...lock, pid: 2 ** 30 })],
    [
      'the lock of a server that does not listen yet',
      (lock) => ({ ...lock, url: undefined, token: undefined }),
    ],
    ['a lock whose token is refused', (lock) => ({ ...lock, token: 'old' })],
    ['a lock copied from another project', (lock) => ({ ...lock, projectRoot: server.project.root })],
  ])('says to start a server when it finds %s', async (_, change) => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const lock = JSON.parse(readFileSync(server.project.path('.agent-bundle/dev.lock'), 'utf8'));
    const writeLock = (value) =>
      folder.write({ '.agent-bundle/dev.lock': typeof value === 'string' ? value : JSON.stringify(value) });
    if (change) {
      // Unchanged it works, so the change is what is refused.
      writeLock({ ...lock, projectRoot: folder.root });
      await connect(folder);
      writeLock(change({ ...lock, projectRoot: folder.root }));
    }
    const error = await connect(folder).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ClientError);
    expect(error).toMatchObject({
      code: 'DEV_SERVER_NOT_RUNNING',
      message: expect.stringContaining('agent-bundle dev'),
    });
  });
});

describe('streams', () => {
  test("an invocation's stream ends after final", async () => {
    const { data } = await invoke(client, { stream: true });
    const { messages, states, ended } = watch(client, invocationStream, {
      path: { invocationId: data.invocation.id },
    });
    await ended;
    expect(messages.map(({ type }) => type)).toContain('render');
    expect(messages.at(-1)).toMatchObject({ type: 'final', invocation: { status: 'succeeded' } });
    expect(states).toEqual(['open']);
  });

  test('a refusal is the last item', async () => {
    const { errors, ended } = watch(client, invocationStream, { path: { invocationId: 'inv_0' } });
    await ended;
    expect(errors).toMatchObject([{ diagnostic: { code: 'AB8231' } }]);
  });

  test.each([
    ['/api/trace/stream', undefined],
    ['/api/project/events', { header: { 'Last-Event-ID': '0' } }],
  ])('%s resumes after a cut, with nothing lost or repeated', async (path, params) => {
    const { relay, relayed } = await throughRelay();
    await invoke(client);
    const { messages, states } = watch(relayed, path, params);
    await expect.poll(() => messages.length).toBeGreaterThan(0);
    relay.cut();
    await expect.poll(() => states).toContain('lost');
    const { id } = (await invoke(client)).data.invocation;
    relay.mend();
    await expect.poll(() => JSON.stringify(messages)).toContain(id);
    expect(messages.map(({ sequence }) => sequence)).toEqual(messages.map((_, index) => index + 1));
    expect(states).toEqual(['open', 'lost', 'open']);
  });

  test('after a restart a connected client reads from 0, and one with the old token is refused', async () => {
    const project = scratchProject(notesFiles);
    let running = await startNotesServer(project);
    onTestFinished(() => running.close().finally(project.remove));
    const client = await connect(project);
    const oldToken = running.token;
    await invoke(client);
    const followed = watch(client, '/api/trace/stream');
    await expect.poll(() => followed.messages.length).toBeGreaterThan(0);

    await running.close();
    running = await startNotesServer(project);
    const { id } = (await invoke(client)).data.invocation;
    await expect.poll(() => JSON.stringify(followed.messages)).toContain(id);
    expect(followed.states).toEqual(['open', 'lost', 'restarted', 'open']);
    expect(followed.messages.filter(({ sequence }) => sequence === 1)).toHaveLength(2);
    const fixed = createClient({ url: running.url, token: oldToken });
    expect((await fixed.GET('/api/project/status')).error.diagnostic.code).toBe('AB8004');
  });
});
