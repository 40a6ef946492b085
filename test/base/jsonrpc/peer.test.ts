import { expect, onTestFinished, test } from 'vitest';
import { connectProcess } from '../../../server/base/jsonrpc/connection.ts';
import { cancellation, cancelledId, type Frame } from '../../../server/base/jsonrpc/frames.ts';
import { openPeer, Unanswered } from '../../../server/base/jsonrpc/peer.ts';

/** It sends what a `say` holds, and reports every other frame that it gets. */
const mirror = `const send = (frame) => console.log(JSON.stringify({ jsonrpc: '2.0', ...frame }));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const frame = JSON.parse(line);
  if (frame.method === 'exit') process.exit(3);
  send(frame.method === 'say' ? frame.params : { method: 'heard', params: frame });
});`;

function open(options: Parameters<typeof openPeer>[1] = {}) {
  const heard: Frame[] = [];
  const start = { command: process.execPath, args: ['-e', mirror], cwd: '.' };
  const peer = openPeer((onFrame) => connectProcess(start, { onFrame }), {
    cancellation,
    cancelledId,
    onNotification: ({ method, params }) => method === 'heard' && heard.push(params),
    ...options,
  });
  onTestFinished(peer.connection.close);
  return { peer, heard, say: (frame: object) => peer.notify('say', { ...frame }) };
}

test('each request gets its own answer, in any order, and an error is an answer', async () => {
  const { peer, say, heard } = open();
  const answers = [peer.request('first', {}), peer.request('second', (id) => ({ token: id }))];
  say({ id: 99, result: 'for nobody' });
  say({ id: 2, error: { code: 1, message: 'No.' } });
  say({ id: 1, result: 'one' });
  expect(await Promise.all(answers)).toMatchObject([{ result: 'one' }, { error: { message: 'No.' } }]);
  expect(heard[1]).toEqual({ jsonrpc: '2.0', id: 2, method: 'second', params: { token: 2 } });
});

test("the other side's requests are served while ours waits, though their ids are the same", async () => {
  const { peer, say, heard } = open({
    async onRequest({ method, params }) {
      if (method === 'fail') throw new Error('It broke.');
      return method === 'echo' ? params : undefined;
    },
  });
  const ours = peer.request('turn', {});
  say({ id: 1, method: 'echo', params: { text: 'hi' } });
  say({ id: 2, method: 'fail' });
  say({ id: 3, method: 'unknown' });
  await expect.poll(() => heard).toHaveLength(4);
  expect(heard.slice(1).sort((a, b) => Number(a.id) - Number(b.id))).toMatchObject([
    { id: 1, result: { text: 'hi' } },
    { id: 2, error: { code: -32603, message: 'It broke.' } },
    { id: 3, error: { code: -32601 } },
  ]);
  say({ id: 1, result: 'done' });
  expect((await ours).result).toBe('done');
});

test('a cancelled request is told to the other side, and one that never went out is not', async () => {
  const { peer, heard } = open();
  await expect(peer.request('never', {}, AbortSignal.abort())).rejects.toThrow('was cancelled');
  const stop = new AbortController();
  const answer = peer.request('slow', {}, stop.signal);
  stop.abort();
  await expect(answer).rejects.toThrow('was cancelled');
  await expect.poll(() => heard).toMatchObject([{ id: 2, method: 'slow' }, cancellation(2)]);
});

test('a request that is withdrawn gets no answer, and the end stops those that are left', async () => {
  const stopped: unknown[] = [];
  const { peer, say, heard } = open({
    onRequest: ({ id }, signal) =>
      new Promise((resolve) => signal.addEventListener('abort', () => resolve(stopped.push(id)))),
  });
  for (const frame of [{ id: 'a', method: 'ask' }, { id: 'b', method: 'ask' }, cancellation('a')]) say(frame);
  await expect.poll(() => stopped).toEqual(['a']);
  peer.notify('marker');
  await expect.poll(() => heard).toMatchObject([{ method: 'marker' }]);
  await expect(peer.request('exit', {})).rejects.toEqual(new Unanswered('exited with code 3'));
  expect(stopped).toEqual(['a', 'b']);
  await expect(peer.request('late', {})).rejects.toThrow('exited with code 3');
});
