import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createClient } from '../../client/index.ts';
import { toolCall } from '../live/receipts/plugin.ts';
import { cliPath } from '../support/cli.ts';
import { readLock } from '../support/server.ts';
import { until } from './system.ts';

const probe = new URL('probe.mjs', import.meta.url).href;

const running = new Map<ChildProcess, Promise<unknown>>();

/** Ends the servers that a failed scenario has left. */
export const killServers = () =>
  Promise.all([...running].map(([child, ended]) => child.kill('SIGKILL') && ended));

export const envelope = toolCall({}, { hook_event_name: 'PreToolUse', cwd: '/' });

/** The built `agent-bundle dev`, in a process of its own. */
export function spawnDev(root: string, env: NodeJS.ProcessEnv, hosts: readonly string[]) {
  const flags = hosts.flatMap((host) => ['--install-host', host]);
  const args = ['--expose-gc', '--import', probe, cliPath, 'dev', '--port', '0', '--no-open', ...flags];
  const child = spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] = (output[name] + chunk).slice(-16_384);
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child);
    return code;
  });
  running.set(child, ended);
  return { root, env, hosts, child, output, ended };
}

/** Waits until the server listens. */
export async function attach(dev: ReturnType<typeof spawnDev>) {
  const { root, env, hosts, child, output, ended } = dev;
  const assertAlive = () =>
    assert.equal(child.exitCode ?? child.signalCode, null, `The server ended:\n${output.stderr}`);
  /** As `until`, with the server's last words in a failure. */
  const reach = <Value>(what: string, look: () => Value | Promise<Value>) =>
    until(what, () => assertAlive() ?? look()).catch((error) => {
      throw new Error(`${error.message}\n${output.stderr.slice(-2000)}`);
    });
  await reach('the server listens', () => output.stdout.includes('http://'));
  const { url = '', token = '' } = readLock(root);
  const client = createClient({ url, token });
  const status = async () => (await client.GET('/api/project/status')).data.status;
  const invoke = async (body) => {
    const { data, error } = await client.POST('/api/routes/invocations', { body });
    return data?.invocation ?? { status: 'refused', diagnostics: [error.diagnostic] };
  };
  const hostRecord = (host: string) => {
    try {
      return JSON.parse(readFileSync(join(root, `.agent-bundle/dev/${host}.json`), 'utf8'));
    } catch {
      return undefined;
    }
  };
  return {
    ...dev,
    url,
    client,
    headers: { origin: url, 'x-agent-bundle-session': token },
    reach,
    status,
    invoke,
    /** The result of a tool that must succeed. */
    async call(tool: string, input = {}, options = {}) {
      const { status, result, diagnostics } = await invoke({
        routeId: `tool:notes/${tool}`,
        input,
        ...options,
      });
      assert.equal(status, 'succeeded', `${tool} did not succeed: ${JSON.stringify(diagnostics)}`);
      return result;
    },
    /** Waits for a good build other than `earlier`, which every host has. Gives its epoch's id. */
    synced: (earlier?: string): Promise<string> =>
      reach('every host has a new build', async () => {
        const { build, artifact } = await status();
        const id = artifact.activeEpoch?.id;
        const hasIt = (host: string) => hostRecord(host)?.epochRoot?.endsWith(id);
        return build.state === 'idle' && id !== earlier && hosts.every(hasIt) && id;
      }),
    /** Runs the hook of Cursor's development install, which must reach the plugin and the trace. */
    async fireInstalledHook() {
      const after = (await client.GET('/api/trace')).data.latestSequence;
      const launcher = join(env.HOME, '.cursor/plugins/local/notes/hooks/tool-before.cursor.cjs');
      const hook = spawn(process.execPath, [launcher], { env });
      const conversation_id = `conversation-${after}`;
      hook.stdin.end(JSON.stringify({ ...envelope, hook_event_name: 'preToolUse', conversation_id }));
      assert.match(await text(hook.stdout), /Not today/, 'The installed hook did not answer.');
      await reach('the installed hook is in the trace', async () => {
        const { entries } = (await client.GET('/api/trace', { params: { query: { after } } })).data;
        return entries.some(({ correlation }) => correlation.sessionId === conversation_id);
      });
    },
    async memory(): Promise<NodeJS.MemoryUsage> {
      child.send('memory');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill('SIGTERM');
      assert.equal(await ended, 0, `The server did not stop cleanly:\n${output.stderr.slice(-2000)}`);
    },
  };
}

export type Dev = Awaited<ReturnType<typeof attach>>;

export const startDev = (...args: Parameters<typeof spawnDev>) => attach(spawnDev(...args));
