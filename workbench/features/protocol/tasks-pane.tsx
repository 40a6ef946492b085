import type { ReactNode } from 'react';
import { outcomes } from '../../../client/words.ts';
import { Badge } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { member } from '../../ui/json.ts';
import { hasEnded, tasksIn } from './items.ts';
import { OutcomeView } from './outcome-view.tsx';
import type { Live } from './use-session.ts';

const controls = [
  ['tasks/get', 'Refresh'],
  ['tasks/result', 'Get result'],
  ['tasks/cancel', 'Cancel task'],
] as const;

export function TasksPane({ live }: { live: Live }): ReactNode {
  const tasks = tasksIn(live.feed.items);
  const canList = member(live.session?.connection.capabilities?.tasks, 'list') !== undefined;
  return (
    <div className="scroll padded stack">
      <div className="row wrap">
        <h2>Tasks</h2>
        {canList && (
          <Button onClick={() => live.send('tasks', { operation: 'tasks/list' })}>List tasks</Button>
        )}
      </div>
      {tasks.length === 0 && <p className="muted">No task yet. Call a tool with “Run as a task”.</p>}
      {tasks.map(({ taskId: id, status, statusMessage, result }) => {
        const taskId = String(id);
        return (
          <section key={taskId} aria-label={`Task ${taskId}`} className="stack protocol-answer">
            <div className="row wrap">
              {/* A task is also completed when its tool has returned an error. */}
              <Badge tone={status === 'failed' ? 'danger' : 'neutral'}>{String(status)}</Badge>
              {member(result, 'isError') === true && (
                <Badge tone="danger">{outcomes['represented-error'].label}</Badge>
              )}
              <code className="truncate">{taskId}</code>
            </div>
            {typeof statusMessage === 'string' && <p className="muted">{statusMessage}</p>}
            <div className="row wrap">
              {controls.map(([operation, label]) => (
                <Button
                  key={operation}
                  disabled={operation === 'tasks/cancel' && hasEnded(status)}
                  onClick={() => live.send('tasks', { operation, taskId })}
                >
                  {label}
                </Button>
              ))}
            </div>
          </section>
        );
      })}
      <OutcomeView live={live} name="tasks" />
    </div>
  );
}
