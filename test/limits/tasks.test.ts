import { setImmediate as nextTurn } from 'node:timers/promises';
import { CLIENT_CAPABILITIES_META_KEY } from '@modelcontextprotocol/server';
import { TASKS_EXTENSION_ID } from '@modelcontextprotocol/server/ext/tasks';
import { expect, test } from 'vitest';
import { serveTasks } from '../../server/runtime/mcp/tasks.ts';
import { boundary, outcome, stated, times } from './page.ts';

const envelope = { [CLIENT_CAPABILITIES_META_KEY]: { extensions: { [TASKS_EXTENSION_ID]: {} } } };
const untilCancelled = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));

function openTasks() {
  const handlers = new Map();
  const tasks = serveTasks({
    registerCapabilities() {},
    setRequestHandler: (method, _schema, handler) => handlers.set(method, handler),
  });
  return {
    start: (run) => tasks.start({ mcpReq: { envelope } }, run),
    request: (method: string, task) => handlers.get(method)(task),
  };
}

boundary(
  'Running tasks of a server',
  async (count) => {
    const { start } = openTasks();
    const answers = await Promise.allSettled(times(count, () => start(untilCancelled)));
    return answers.flatMap(({ reason }) => (reason ? `${reason.code} ${reason.message}` : []));
  },
  [[], [expect.stringMatching(/^-32603 64 tasks are running/)]],
);

test('a task that is cancelled makes room for one more', async () => {
  const { start, request } = openTasks();
  const [first] = await Promise.all(times(stated('Running tasks of a server'), () => start(untilCancelled)));
  await request('tasks/cancel', first);
  await nextTurn();
  expect(await outcome(() => start(untilCancelled))).toBe('accepted');
  expect(await outcome(() => start(untilCancelled))).toBe(-32603);
});

boundary(
  'Ended tasks of a server',
  async (count) => {
    const { start, request } = openTasks();
    const started = [await start(untilCancelled)];
    while (started.length <= count) started.push(await start(async () => ({ content: [] })));
    await nextTurn();
    return Promise.all(started.slice(0, 3).map((task) => outcome(() => request('tasks/get', task))));
  },
  [
    ['accepted', 'accepted', 'accepted'],
    ['accepted', -32602, 'accepted'],
  ],
);
