import type { JsonObject, McpSessionEntry } from '../../../client/browser.ts';
import { member } from '../../ui/json.ts';
import { listOf } from './items.ts';

export const hasEnded = (status: unknown): boolean =>
  ['completed', 'failed', 'cancelled'].includes(String(status));

/** The last that any frame said of each task since the server started, newest first. */
export function tasksIn(entries: readonly McpSessionEntry[]): JsonObject[] {
  const tasks = new Map<string, JsonObject>();
  for (const entry of entries) {
    if (entry.kind === 'session' && entry.session.connection.state === 'connecting') tasks.clear();
    if (entry.kind !== 'frame' || entry.direction !== 'received') continue;
    const { result, params } = entry.message;
    for (const task of [
      ...listOf([result, params, member(result, 'task')]),
      ...listOf(member(result, 'tasks')),
    ])
      if (typeof task.taskId === 'string' && task.status) tasks.set(task.taskId, task);
  }
  return [...tasks.values()].reverse();
}
