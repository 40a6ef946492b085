import { createInterface } from 'node:readline';
import type { HookTrust } from '../../../generated/types.ts';
import { fields } from '../../mcp/frames.ts';
import { type ProcessOptions, startPipedProcess } from '../../processes/runner.ts';

const patienceMs = 15_000;

function listOf(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.map(fields) : [];
}

function trustIn(listing: unknown, pluginId: string): HookTrust | undefined {
  const states = listOf(fields(listing).data)
    .flatMap(({ hooks }) => listOf(hooks))
    .filter(({ key }) => String(key).startsWith(`${pluginId}:`))
    .map(({ trustStatus }) => trustStatus);
  if (states.length === 0) return undefined;
  if (states.includes('modified')) return 'modified';
  if (states.includes('untrusted')) return 'untrusted';
  return states.every((state) => state === 'trusted' || state === 'managed') ? 'trusted' : 'unknown';
}

/** Asks the app server's `hooks/list`. Trust is the user's to give, so nothing else is sent. */
export async function readCodexHookTrust(
  codex: ProcessOptions,
  pluginId: string,
): Promise<HookTrust | undefined> {
  const server = startPipedProcess({ ...codex, args: ['app-server'] });
  const gone = server.ended.catch(() => undefined);
  const deadline = setTimeout(server.stop, patienceMs);
  const send = (message: object): void => void server.stdin?.write(`${JSON.stringify(message)}\n`);
  server.stderr?.resume();
  try {
    send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'agent-bundle', version: '1' } } });
    const lines = server.stdout && createInterface({ input: server.stdout });
    void gone.then(() => lines?.close());
    for await (const line of lines ?? []) {
      const { id, method, result, error } = fields(JSON.parse(line));
      if (method) continue;
      if (error) throw new Error(String(fields(error).message));
      if (id === 2) return trustIn(result, pluginId);
      send({ method: 'initialized' });
      send({ id: 2, method: 'hooks/list', params: { cwds: [codex.cwd] } });
    }
    throw new Error('Its app server gave no answer.');
  } finally {
    clearTimeout(deadline);
    server.stop();
    await gone;
  }
}
