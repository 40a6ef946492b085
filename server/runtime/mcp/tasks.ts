import {
  type CallToolResult,
  type InputResponses,
  ProtocolError,
  type Server,
  type ServerContext,
  type StandardSchemaV1,
} from '@modelcontextprotocol/server';
import {
  declaresTasksExtension,
  InMemoryTaskStore,
  TASKS_EXTENSION_ID,
  TasksExtension,
} from '@modelcontextprotocol/server/ext/tasks';
import { isObject } from '../../base/json.ts';
import type { Line } from './line.ts';
import { errorCodes } from './projection.ts';

type RunTool = (line: Line, onStatus: (message: string) => void) => Promise<CallToolResult>;

interface Tasks {
  isWanted(context: ServerContext): boolean;
  /** Answers at once, and runs the tool behind the answer. A client that takes no tasks is refused. */
  start(context: ServerContext, run: RunTool): Promise<CallToolResult>;
}

const pollIntervalMs = 500;
const maxRunning = 64;
const maxEnded = 1000;
const taskName: StandardSchemaV1<unknown, { taskId: string }> = {
  '~standard': {
    version: 1,
    vendor: 'agent-bundle',
    validate: (params) => ({ value: { taskId: String(isObject(params) && params.taskId) } }),
  },
};

function notFound(): never {
  throw new ProtocolError(errorCodes.invalidParams, 'There is no such task.');
}

/** The tasks extension of 2026-07-28. Tasks last as long as the process, and a day at most. */
export function serveTasks(server: Server): Tasks {
  // A store cannot forget a single task, so each task has its own.
  const stores = new Map<string, InMemoryTaskStore>();
  const ended: string[] = [];

  function retire(taskId: string): void {
    ended.push(taskId);
    for (const oldest of ended.splice(0, ended.length - maxEnded)) {
      stores.get(oldest)?.close();
      stores.delete(oldest);
    }
  }

  // Only `McpServer` installs an extension, and it would slow the start of every server.
  server.registerCapabilities({ extensions: { [TASKS_EXTENSION_ID]: {} } });
  server.setRequestHandler('tasks/get', { params: taskName }, async ({ taskId }) => {
    const task = (await stores.get(taskId)?.get(taskId)) ?? notFound();
    return task.status === 'completed'
      ? { ...task, result: { resultType: 'complete', ...task.result } }
      : task;
  });
  // The store checks each answer against its question.
  server.setRequestHandler('tasks/update', { params: taskName }, async ({ taskId }, { mcpReq }) =>
    (await stores.get(taskId)?.update(taskId, { ...mcpReq.inputResponses } as InputResponses))
      ? {}
      : notFound(),
  );
  server.setRequestHandler('tasks/cancel', { params: taskName }, async ({ taskId }) =>
    (await stores.get(taskId)?.cancel(taskId)) ? {} : notFound(),
  );
  return {
    isWanted: declaresTasksExtension,
    async start(context, run) {
      const store = new InMemoryTaskStore();
      const extension = new TasksExtension(store, { defaultPollIntervalMs: pollIntervalMs });
      const created = await extension.create(context);
      if (stores.size - ended.length >= maxRunning) {
        store.close();
        const message = `${maxRunning} tasks are running, which is the limit. Wait for one to end, or cancel one. (AB4531)`;
        throw new ProtocolError(errorCodes.internal, message);
      }
      stores.set(created.taskId, store);
      const task = store.handle(created.taskId);
      const line: Line = {
        signal: task.signal,
        request: () => undefined,
        async put(question) {
          const key = crypto.randomUUID();
          return (await task.requireInput({ [key]: question }))[key];
        },
      };
      void run(line, (message) => void task.status(message))
        .then(task.complete, (error: unknown) =>
          task.fail(
            error instanceof ProtocolError ? error : { code: errorCodes.internal, message: String(error) },
          ),
        )
        .finally(() => retire(created.taskId));
      return created;
    },
  };
}
