import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { benchEnv } from '../measure.ts';

/** A command that serves a page. Its port is fixed, since the network is the benchmark's own. */
interface WebTool {
  args: string[];
  cwd: string;
  env?: Record<string, string>;
  page: string;
}

const patienceMs = 60_000;

/** The body of the answer, or nothing if the connection fails. */
export const bodyOf = (url: string, options: RequestOptions = {}, body?: string) =>
  once(request(url, options).end(body), 'response')
    .then(([response]) => text(response))
    .catch(() => '');

export async function pollFor(expected: string, ask: () => Promise<string>) {
  const deadline = performance.now() + patienceMs;
  for (let answer = await ask(); !answer.includes(expected); answer = await ask()) {
    assert.ok(performance.now() < deadline, `No answer held "${expected}". The last was: ${answer}`);
    await delay(4);
  }
}

/** Resolves when the tool is `ready`, which by default is when it has served its page. */
export async function openTool(
  { args, cwd, env, page }: WebTool,
  ready = () => pollFor('<script', () => bodyOf(page, { headers: { accept: 'text/html' } })),
) {
  const child = spawn(process.execPath, args, { cwd, env: { ...benchEnv, ...env }, stdio: 'ignore' });
  const closed = once(child, 'close');
  const kill = () => child.kill();
  process.once('exit', kill);
  await ready();
  return {
    pid: child.pid,
    async close() {
      process.off('exit', kill);
      kill();
      await closed;
    },
  };
}
