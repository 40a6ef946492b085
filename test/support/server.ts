import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createClient } from '../../client/index.ts';
import type { DevLock } from '../../generated/types.ts';
import type { StartDevServerOptions } from '../../server/main/index.ts';
import { type Files, repositoryRoot, type Scratch, scratchFolder, scratchProject } from './project.ts';

const entryUrl = pathToFileURL(join(repositoryRoot, 'dist/index.js')).href;

type Options = Omit<StartDevServerOptions, 'root'>;

/** The package's public entry, as `npm run build:node` left it. */
export function builtEntry(): Promise<typeof import('../../server/main/index.ts')> {
  return import(/* @vite-ignore */ entryUrl);
}

export function readLock(root: string): DevLock {
  return JSON.parse(readFileSync(join(root, '.agent-bundle/dev.lock'), 'utf8'));
}

/** A temporary HOME, and a PATH with nothing but node and the system's own tools. Remove `home` afterwards. */
export function isolatedEnvironment() {
  const home = scratchFolder();
  // Node's own folder may also hold globally installed agent CLIs.
  home.write({ 'bin/.keep': '' });
  symlinkSync(process.execPath, home.path(`bin/${basename(process.execPath)}`));
  const { SystemRoot } = process.env;
  const system = SystemRoot ? [join(SystemRoot, 'System32')] : ['/usr/bin', '/bin'];
  const PATH = [home.path('bin'), ...system].join(delimiter);
  return { home, env: { HOME: home.root, USERPROFILE: home.root, PATH, SystemRoot } };
}

/** Files make a new project, which `close` removes. A project that is passed in stays. */
function projectFor(source: Files | Scratch) {
  const isScratch = (value: Files | Scratch): value is Scratch => typeof value.remove === 'function';
  if (isScratch(source)) return { project: source, cleanUp() {} };
  const project = scratchProject(source);
  return { project, cleanUp: project.remove };
}

function handleFor(project: Scratch) {
  const { url = '', token = '' } = readLock(project.root);
  const client = createClient({ url, token });
  const status = async () => (await client.GET('/api/project/status')).data?.status;
  return {
    project,
    url,
    token,
    client,
    /** What a tool sends with each request. */
    headers: { origin: url, 'x-agent-bundle-session': token },
    /** Waits until a build has ended, well or badly, and none is running. */
    async built() {
      // Not `expect.poll`, which works inside a test only.
      for (;;) {
        const now = await status();
        if (now?.build.lastAttempt && now.build.state !== 'building') return now;
        await delay(25);
      }
    },
  };
}

/** A server in this process, on a free port. It does not wait for the first build: `built()` does. */
export async function startServer(source: Files | Scratch = {}, options: Options = {}) {
  // A process keeps that token for its later servers, and this one also runs other test files.
  assert(!process.env.AGENT_BUNDLE_AGENT_API_TOKEN, "Give the Agent API's token to startServerProcess.");
  const { project, cleanUp } = projectFor(source);
  const { startDevServer } = await builtEntry();
  const session = await startDevServer({ port: 0, ...options, root: project.root }).catch((error) => {
    cleanUp();
    throw error;
  });
  return {
    ...handleFor(project),
    session,
    openUrl: session.openUrl,
    close: () => session.close().finally(cleanUp),
  };
}

const serverScript = `
const [entry, options] = process.argv.slice(2);
const { startDevServer } = await import(entry);
const session = await startDevServer(JSON.parse(options));
// Standard input also ends when the test process dies, so no server is left behind.
process.stdin.on('end', () => session.close()).resume();
console.log(session.openUrl);
`;

/** The same in a process of its own, with `isolatedEnvironment()` and `added`. `close` waits for it to exit by itself. */
export async function startServerProcess(
  source: Files | Scratch = {},
  options: Options = {},
  added: NodeJS.ProcessEnv = {},
) {
  const { project, cleanUp } = projectFor(source);
  const { home, env } = isolatedEnvironment();
  // Cursor's folder is all that a development install needs of it.
  home.write({
    'server.mjs': serverScript,
    ...(options.installHosts?.includes('cursor') && { '.cursor/.keep': '' }),
  });
  const args = [
    home.path('server.mjs'),
    entryUrl,
    JSON.stringify({ port: 0, ...options, root: project.root }),
  ];
  const child = spawn(process.execPath, args, { cwd: project.root, env: { ...env, ...added } });
  const exited = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  async function close() {
    child.stdin.destroy();
    await exited;
    home.remove();
    cleanUp();
  }
  const { value: openUrl, done } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (done) {
    await close();
    throw new Error(`The server did not start:\n${stderr}`);
  }
  return { ...handleFor(project), child, home, openUrl: String(openUrl), stderr: () => stderr, close };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
export type TestServerProcess = Awaited<ReturnType<typeof startServerProcess>>;
