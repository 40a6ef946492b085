import { expect, onTestFinished, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { filesHolding, modeOf } from '../../support/files.ts';
import { startServer } from '../../support/server.ts';

test("a plain plugin's ignored file is there for runs, is never shown, and goes when the server stops", async () => {
  const plugin = testFolder();
  plugin.write({ 'SKILL.md': '---\nname: jot\ndescription: Jots.\n---\n', 'key.pem': 'kept-between-us' });
  const { client, built, close } = await startServer(plugin);
  onTestFinished(close);
  const read = async () => {
    const epochId = (await built()).artifact.activeEpoch.id;
    const params = { path: { epochId }, query: { path: 'key.pem' } };
    const { data, error } = await client.GET('/api/artifacts/epochs/{epochId}/file', { params });
    return data?.text ?? error.diagnostic.code;
  };
  expect(await read()).toBe('kept-between-us');
  plugin.write({ '.gitignore': '*.pem' });
  await expect.poll(read).toBe('AB8067');
  const { id } = (await built()).artifact.activeEpoch;
  const epoch = plugin.path(`.agent-bundle/epochs/${id}`);
  expect(modeOf(`${epoch}/key.pem`)).toBe('400');
  await close();
  expect(filesHolding(epoch, 'kept-between-us')).toEqual([]);
});

test('a first .gitignore in a folder below the root is noticed', async () => {
  const plugin = testFolder();
  plugin.write({ 'SKILL.md': '---\nname: jot\ndescription: Jots.\n---\n', 'a/b/key.pem': 'kept-between-us' });
  const { client, close } = await startServer(plugin);
  onTestFinished(close);
  const read = async () => {
    const epochId = (await client.GET('/api/project/status')).data.status.artifact.activeEpoch?.id;
    const params = { path: { epochId }, query: { path: 'a/b/key.pem' } };
    const { data, error } = await client.GET('/api/artifacts/epochs/{epochId}/file', { params });
    return data?.text ?? error.diagnostic.code;
  };
  await expect.poll(read).toBe('kept-between-us');
  plugin.write({ 'a/.gitignore': '*.pem' });
  await expect.poll(read).toBe('AB8067');
});
