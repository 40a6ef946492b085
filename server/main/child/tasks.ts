import type { TaskScope } from '../../base/processes/types.ts';
import { describeTask } from '../../compile/compiler/child/describe-task.ts';
import { probeTask } from '../../invoke/check/probe-task.ts';
import { callMcpWorker } from '../../invoke/invocations/surfaces/mcp-task.ts';

/** What a pooled child can do. Its run ends when the task resolves. */
export const tasks = {
  describe: describeTask,
  mcp: callMcpWorker,
  probe: probeTask,
} satisfies Record<string, (input: never, scope: TaskScope<unknown>) => Promise<void>>;

export type TaskName = keyof typeof tasks;

export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];

export type TaskMessage<Name extends TaskName> =
  Parameters<(typeof tasks)[Name]>[1] extends TaskScope<infer Message> ? Message : never;
