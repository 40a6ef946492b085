import { CLIENT_CAPABILITIES_META_KEY } from '@modelcontextprotocol/server';
import { TASKS_EXTENSION_ID } from '@modelcontextprotocol/server/ext/tasks';
import { expect, test } from 'vitest';
import { compiledPlugin } from '../runtime/plugin.ts';
import { toolSource } from '../support/project.ts';
import { boundary, stated, times } from './page.ts';
import { clientAt } from './support.ts';

const asTask = "execution: { taskSupport: 'required' }";
const plugin = compiledPlugin({
  'src/mcp/notes/tools/long.tsx': toolSource('() => new Promise(() => {})', asTask),
  'src/mcp/notes/tools/short.tsx': toolSource("() => ''", asTask),
});

async function openTasks() {
  const client = clientAt(plugin.project.path('artifact/mcp/notes.mjs'));
  await client.handshake();
  const _meta = { [CLIENT_CAPABILITIES_META_KEY]: { extensions: { [TASKS_EXTENSION_ID]: {} } } };
  const request = (method: string, { result: { taskId } }) => client.request(method, { taskId, _meta });
  const start = (name: string) => client.request('tools/call', { name, arguments: {}, _meta });
  async function untilEnded(task) {
    while ((await request('tasks/get', task)).result.status === 'working');
    return task;
  }
  return { request, start, runToEnd: () => start('short').then(untilEnded) };
}

boundary(
  'Running tasks of a server',
  async (count) => {
    const { start } = await openTasks();
    const answers = await Promise.all(times(count, () => start('long')));
    return answers.flatMap(({ error }) => (error ? `${error.code} ${error.message}` : []));
  },
  [[], [expect.stringMatching(/^-32603 64 tasks are running.*AB4531/)]],
);

test('a task that is cancelled makes room for one more', async () => {
  const { start, request } = await openTasks();
  const [first] = await Promise.all(times(stated('Running tasks of a server'), () => start('long')));
  await request('tasks/cancel', first);
  await expect.poll(async () => (await start('long')).error).toBeUndefined();
  expect((await start('long')).error.code).toBe(-32603);
});

// The second try adds one task to those of the first.
let tasks: Awaited<ReturnType<typeof openTasks>>;
const started = [];
boundary(
  'Ended tasks of a server',
  async (count) => {
    tasks ??= await openTasks();
    if (started.length === 0) started.push(await tasks.start('long'), await tasks.runToEnd());
    while (started.length <= count)
      started.push(...(await Promise.all(times(Math.min(count + 1 - started.length, 25), tasks.runToEnd))));
    const answers = await Promise.all(started.slice(0, 3).map((task) => tasks.request('tasks/get', task)));
    return answers.map(({ error }) => error?.code);
  },
  [
    [undefined, undefined, undefined],
    [undefined, -32602, undefined],
  ],
);
