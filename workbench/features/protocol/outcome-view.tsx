import { Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DocumentNode, JsonObject } from '../../../client/browser.ts';
import { duration, outcomes } from '../../../client/words.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { DocumentView, ProgressView } from '../../shared/runs/document-view.tsx';
import { State } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { isObject } from '../../ui/json.ts';
import { Segments } from '../../ui/select.tsx';
import { objectsIn, tasksIn } from './items.ts';
import type { Live } from './use-session.ts';

const views = [{ label: 'Rendered' }, { label: 'JSON' }];

export function nodeOf(block: unknown): DocumentNode {
  if (!isObject(block)) return { kind: 'json', value: block };
  const { type, text, data, mimeType, resource, uri, name } = block;
  if (typeof text === 'string') return { kind: 'text', text };
  if (type === 'image' || type === 'audio')
    return { kind: type, data: String(data), mimeType: String(mimeType) };
  if (type === 'resource_link') return { kind: 'resource', name: String(name), uri: String(uri) };
  if (type !== 'resource' || !isObject(resource)) return { kind: 'json', value: block };
  const part = (key: string): string | undefined =>
    typeof resource[key] === 'string' ? resource[key] : undefined;
  const address = String(resource.uri);
  return {
    kind: 'resource',
    name: address,
    uri: address,
    mimeType: part('mimeType'),
    text: part('text'),
    blob: part('blob'),
  };
}

function nodesOf({ content, contents, messages, structuredContent }: JsonObject): DocumentNode[] {
  const blocks = [
    ...objectsIn(content),
    ...objectsIn(contents),
    ...objectsIn(messages).map((message) => message.content),
  ];
  const structured: DocumentNode[] =
    structuredContent === undefined ? [] : [{ kind: 'json', value: structuredContent }];
  return [...blocks.map(nodeOf), ...structured];
}

/** The last request sent under a name: its progress while it runs, then its answer. */
export function OutcomeView({ live, name }: { live: Live; name: string }): ReactNode {
  const [view, setView] = useState('Rendered');
  const outcome = live.outcomes.get(name);
  if (!outcome) return null;
  const { requestId, taskId, response, failure } = outcome;
  const task = taskId && tasksIn(live.feed.items).find((each) => each.taskId === taskId);
  function cancel(): void {
    live.cancel(requestId);
    // A task outlives the request that waits for it.
    if (taskId) void live.send(`cancel:${taskId}`, { operation: 'tasks/cancel', taskId });
  }
  const last = live.feed.items.findLast(
    (entry) => entry.kind === 'progress' && entry.requestId === requestId,
  );
  const children = nodesOf(response?.result ?? {});
  const isError = response?.error !== undefined || response?.result?.isError === true;
  return (
    <section aria-label="Answer" className="stack protocol-answer">
      <Failure of={failure} />
      {!failure && !response && (
        <>
          <div className="row wrap">
            <State tone="accent">
              {live.session?.questions.length ? 'Waiting for your answer' : 'Running'}
            </State>
            <Button icon={Square} onClick={cancel}>
              Cancel
            </Button>
          </div>
          {task && <p className="muted">{String(task.statusMessage ?? `The task is ${task.status}.`)}</p>}
          {last?.kind === 'progress' && <ProgressView progress={{ ...last, completed: last.progress }} />}
        </>
      )}
      {response && (
        <>
          <div className="row wrap">
            <State tone={isError ? 'danger' : 'success'}>
              {response.error ? 'Protocol error' : isError ? outcomes['represented-error'].label : 'Answered'}
            </State>
            <span className="muted">{duration(response.durationMs)}</span>
            <span className="push" />
            {children.length > 0 && (
              <Segments label="View" segments={views} selected={view} onSelect={setView} />
            )}
          </div>
          {children.length > 0 && view === 'Rendered' ? (
            <DocumentView node={{ kind: 'result', children }} />
          ) : (
            <JsonView value={response.error ?? response.result} />
          )}
        </>
      )}
    </section>
  );
}
