import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hostsBin } from './copies.ts';
import type { Homes } from './homes.ts';

/** Does in a temporary home what "Trust all and continue" does: without it, Codex skips hooks silently. */
export async function trustCodexHooks({ project, env }: Homes) {
  const server = spawn(join(hostsBin, 'codex'), ['app-server'], {
    cwd: project,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: 50_000,
  });
  const closed = once(server, 'close');
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`);

  async function call(method: string, params: object) {
    send({ id: method, method, params });
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id, result, error } = JSON.parse(line.value);
      if (id !== method) continue;
      if (error) throw new Error(`Codex refused ${method}: ${error.message}`);
      return result;
    }
    throw new Error(`The Codex app server ended before it answered ${method}.`);
  }

  try {
    await call('initialize', { clientInfo: { name: 'agent-bundle-tests', version: '1' } });
    send({ method: 'initialized' });
    const { data } = await call('hooks/list', { cwds: [project] });
    const hooks: { key: string; currentHash: string }[] = data[0].hooks;
    const value = Object.fromEntries(hooks.map((hook) => [hook.key, { trusted_hash: hook.currentHash }]));
    await call('config/batchWrite', { edits: [{ keyPath: 'hooks.state', mergeStrategy: 'upsert', value }] });
  } finally {
    server.stdin.end();
    await closed;
  }
}
