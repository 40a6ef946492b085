import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../../server/base/files/digest.ts';
import { createChildPool } from '../../../server/compile/pool/pool.ts';
import { mcpTask } from '../../../server/invoke/invocations/surfaces/mcp-task.ts';
import { emitText } from '../../../server/plugin/artifact/emitted-file.ts';
import { isAlive, spawnGrandchild } from '../../base/processes/support.ts';
import { repositoryRoot, scratchFolder } from '../../support/project.ts';

const worker = (body: string) => `import * as fs from 'node:fs';
export default { async call({ input, observe }) { ${body} } };`;

function setUp(size = 1) {
  const folder = scratchFolder();
  const pool = createChildPool({ directory: folder.path('links'), size });
  onTestFinished(async () => {
    await pool.close();
    folder.remove();
  });
  const root = (name: string, files: Record<string, string>) => {
    for (const [path, text] of Object.entries(files)) folder.write({ [`${name}/${path}`]: text });
    const listed = Object.entries(files).map(([path, text]) => ({ path, sha256: sha256(text) }));
    return { root: folder.path(name), files: listed };
  };
  const run = async (at, options = {}) => {
    const messages = [];
    const result = await pool.run({
      root: at,
      task: mcpTask,
      input: {
        worker: 'worker.mjs',
        routeId: 'tool:notes/add',
        invocationId: 'inv_1',
        answers: [],
        can: {},
        input: 'é'.repeat(100_000),
      },
      cwd: folder.root,
      timeoutMs: 50_000,
      onMessage: (message) => messages.push(message),
      ...options,
    });
    return { ...result, messages, answer: messages.at(-1)?.answer };
  };
  /** A root whose framework notes the process that warmed it, and whose worker says what it ran. */
  const epoch = (name: string, framework: string) =>
    root(name, {
      'runtime/mcp-worker.mjs': `import { appendFileSync } from 'node:fs';
        export const state = { framework: '${framework}', warmed: false };
        export function warm() {
          state.warmed = true;
          appendFileSync(${JSON.stringify(folder.path('warmed'))}, process.pid + ' ');
        }`,
      'worker.mjs': `import { state } from './runtime/mcp-worker.mjs';
        ${worker(`return { ...state, epoch: '${name}' };`)}`,
    });
  const pids = (file: string) =>
    existsSync(folder.path(file))
      ? (readFileSync(folder.path(file), 'utf8').match(/\d+/g) ?? []).map(Number)
      : [];
  const runBody = (body: string, options = {}) =>
    run(root('plugin', { 'worker.mjs': worker(body) }), options);
  return { folder, pool, root, run, runBody, epoch, pids };
}

test.each([0, 2])(
  'with %i warm processes, each run gets a new process, its folder and its variables',
  async (size) => {
    const { folder, runBody } = setUp(size);
    const body = `setInterval(() => {}, 10); console.log('out'); console.error('err');
    globalThis.runs = (globalThis.runs ?? 0) + 1;
    return [globalThis.runs, process.cwd(), process.env.NOTES, input === 'é'.repeat(100000), process.execArgv];`;
    for (const NOTES of ['a', 'b', 'c']) {
      expect(await runBody(body, { env: { NOTES } })).toMatchObject({
        ending: 'finished',
        stdout: 'out\n',
        stderr: 'err\n',
        answer: [1, folder.root, NOTES, true, []],
      });
    }
  },
);

test('keeps output that was still buffered when the task ended', async () => {
  const { stdout } = await setUp().runBody("for (let i = 0; i < 20000; i++) process.stdout.write('ab');");
  expect(stdout).toBe('ab'.repeat(20_000));
});

test('a warmed child carries over to an epoch with the same framework', async () => {
  const { pool, run, epoch, pids } = setUp();
  pool.warm(epoch('first', 'v1'));
  await expect.poll(() => pids('warmed')).toHaveLength(1);
  expect((await run(epoch('second', 'v1'))).answer).toEqual({
    epoch: 'second',
    framework: 'v1',
    warmed: true,
  });
});

test('a warm process that is killed has a warm successor, unless those die too', async () => {
  const { pool, run, epoch, pids } = setUp();
  const root = epoch('first', 'v1');
  const killWarm = async (count: number) => {
    await expect.poll(() => pids('warmed')).toHaveLength(count);
    process.kill(pids('warmed').at(-1), 'SIGKILL');
  };
  pool.warm(root);
  await killWarm(1);
  await expect.poll(() => pids('warmed')).toHaveLength(2);
  expect((await run(root)).answer.warmed).toBe(true);
  await killWarm(3);
  await killWarm(4);
  await expect.poll(() => isAlive(pids('warmed').at(-1))).toBe(false);
  await delay(500);
  expect([(await run(root)).answer.warmed, pids('warmed').length]).toEqual([false, 4]);
});

test('a warmed child never serves an epoch with another framework', async () => {
  const { pool, run, epoch, pids } = setUp();
  pool.warm(epoch('first', 'v1'));
  await expect.poll(() => pids('warmed')).toHaveLength(1);
  const second = epoch('second', 'v2');
  expect((await run(second)).answer).toEqual({ epoch: 'second', framework: 'v2', warmed: false });
  pool.warm(second);
  await expect.poll(() => pids('warmed')).toHaveLength(2);
  expect((await run(second)).answer).toEqual({ epoch: 'second', framework: 'v2', warmed: true });
});

test("a warm process loads a server's worker ahead, and still runs the one of the epoch that it is given", async () => {
  const { folder, pool, root, run, pids } = setUp(2);
  const path = 'mcp/notes.worker.mjs';
  const version = (name: string) =>
    root(name, {
      [path]: `${worker(`return ['${name}', loadedAhead];`)}
        const loadedAhead = process.env.NOTES === undefined;
        fs.appendFileSync(${JSON.stringify(folder.path('loaded'))}, process.pid + ' ');`,
    });
  const call = async (at) =>
    (
      await run(at, {
        input: { worker: path, answers: [], can: {}, workerDigest: at.files[0].sha256 },
        env: { NOTES: 'set' },
      })
    ).answer;
  pool.warm(version('first'));
  await expect.poll(() => pids('loaded')).toHaveLength(2);
  expect(await call(version('first'))).toEqual(['first', true]);
  expect(await call(version('second'))).toEqual(['second', false]);
});

test('a warmed child has no global of ours', async () => {
  const { pool, epoch, root, run, pids } = setUp();
  const warmed = epoch('first', 'v1');
  pool.warm(warmed);
  await expect.poll(() => pids('warmed')).toHaveLength(1);
  root('first', { 'worker.mjs': worker("return [process.pid, 'gc' in globalThis];") });
  expect((await run(warmed)).answer).toEqual([pids('warmed')[0], false]);
});

test('a waiting child warms from a copy of a build that is not published, and closing removes the copy', async () => {
  const { folder, pool, run, epoch, pids } = setUp();
  const first = epoch('first', 'v1');
  const read = (path: string) => readFileSync(folder.path(`first/${path}`), 'utf8');
  pool.warmAhead(first.files.map(({ path }) => emitText(path, read(path), [])));
  await expect.poll(() => pids('warmed')).toHaveLength(1);
  pool.warm(first);
  expect((await run(first)).answer).toEqual({ epoch: 'first', framework: 'v1', warmed: true });
  await pool.close();
  expect(readdirSync(folder.path('links'))).toEqual([]);
});

test('a run survives a warm process that was warming from a root that has gone', async () => {
  const { folder, pool, run, epoch } = setUp();
  const wanted = epoch('first', 'v1');
  pool.warm({ ...wanted, root: folder.path('retired') });
  expect((await run(wanted)).answer).toMatchObject({ epoch: 'first' });
});

test('a message outlives a hang that follows it', async () => {
  const controller = new AbortController();
  const seen = [];
  const onMessage = (message) => {
    seen.push(message.length);
    controller.abort();
  };
  const { ending } = await setUp().runBody("observe('x'.repeat(3e6)); for (;;);", {
    signal: controller.signal,
    onMessage,
  });
  expect([ending, seen]).toEqual(['aborted', [3e6]]);
});

test('ends a child whose message is too large', async () => {
  const result = await setUp().runBody("observe('x'.repeat(33 * 1024 * 1024));");
  expect(result).toMatchObject({ ending: 'overflow', messages: [] });
});

test('skips stray bytes on the channel', async () => {
  const result = await setUp().runBody("fs.writeSync(3, 'null\\n7\\n{\"half'); return 'whole';");
  expect(result).toMatchObject({ ending: 'finished', answer: 'whole' });
});

test('closing leaves no process and no link', async () => {
  const { folder, pool, runBody, epoch, pids } = setUp();
  const running = runBody("fs.writeFileSync('busy', String(process.pid)); for (;;);");
  pool.warm(epoch('first', 'v1'));
  await expect.poll(() => [...pids('warmed'), ...pids('busy')]).toHaveLength(2);
  await pool.close();
  expect((await running).ending).toBe('aborted');
  expect([...pids('warmed'), ...pids('busy')].filter(isAlive)).toEqual([]);
  expect(readdirSync(folder.path('links'))).toEqual([]);
});

test('SIGKILL of the parent leaves no child, and the next pool clears its links and copies', async () => {
  const { folder, root, epoch, pids } = setUp(0);
  const body = `${spawnGrandchild()} fs.writeFileSync('busy', process.pid + ' ' + grandchild.pid); for (;;);`;
  const job = {
    root: root('plugin', { 'worker.mjs': worker(body) }),
    task: { name: mcpTask.name },
    input: { worker: 'worker.mjs', answers: [], can: {} },
    cwd: folder.root,
    timeoutMs: 50_000,
  };
  const directory = folder.path('links');
  const script = `import { createChildPool } from './server/compile/pool/pool.ts';
    const pool = createChildPool(${JSON.stringify({ directory, size: 1 })});
    pool.run({ ...${JSON.stringify(job)}, onMessage() {} });
    pool.warm(${JSON.stringify(epoch('first', 'v1'))});`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    cwd: repositoryRoot,
    stdio: 'ignore',
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const living = () => [...pids('warmed'), ...pids('busy')].filter(isAlive);
  await expect.poll(living).toHaveLength(3);
  parent.kill('SIGKILL');
  await expect.poll(living).toEqual([]);
  await expect.poll(() => parent.signalCode).toBe('SIGKILL');
  expect(readdirSync(directory)).toHaveLength(2);
  folder.write({ [`links/${parent.pid}-0000c0b1/runtime/routes.mjs`]: '' });
  await createChildPool({ directory, size: 0 }).close();
  expect(readdirSync(directory)).toEqual([]);
});
