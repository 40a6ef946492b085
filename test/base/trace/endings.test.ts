import { expect, test } from 'vitest';
import { testProject } from '../../support/build.ts';
import { startServer } from '../../support/server.ts';

test('no id of an entry or a log record is used again after a restart', async () => {
  const project = testProject({ 'agent-bundle.config.ts': 'export default {' });
  async function idsOfOneRun() {
    const { client, built, close } = await startServer(project);
    await built();
    const { entries } = (await client.GET('/api/trace')).data;
    const { records } = (await client.GET('/api/logs/replay')).data.replay;
    await close();
    expect([entries.length, records.length]).not.toContain(0);
    return [...entries, ...records].map(({ id }) => id);
  }
  const first = await idsOfOneRun();
  expect((await idsOfOneRun()).filter((id) => first.includes(id))).toEqual([]);
});
