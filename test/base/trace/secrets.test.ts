import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../support/server.ts';

test('the value of a credential stays out of Trace and the logs, though it has no name or shape there', async () => {
  const { client, built, close } = await startServer({
    '.env': 'DB_PASSWORD=plum cake for tea\n',
    'agent-bundle.config.ts': `throw new Error('Cannot sign in with ' + ['plum', 'cake for tea'].join(' '));`,
  });
  onTestFinished(close);
  await built();
  const seen = JSON.stringify([
    (await client.GET('/api/logs/replay')).data,
    (await client.GET('/api/trace')).data,
  ]);
  expect(seen).toContain('Cannot sign in with [REDACTED]');
  expect(seen).not.toContain('plum cake');
});
