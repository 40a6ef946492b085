import { Bell, BellOff, Play } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import uriTemplates from 'uri-templates';
import {
  Form,
  formTab,
  type Input,
  JsonEditor,
  jsonTab,
  SchemaForm,
  useInput,
} from '../../shared/form/input-editors.tsx';
import { Button, RunButton } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { isObject, listOf, member, objectOf } from '../../ui/json.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { type Item, operationOf, schemaOf, taskSupportOf, textsOf } from './items.ts';
import { OutcomeView } from './outcome-view.tsx';
import { isRunning, type Live, type SessionProps } from './use-session.ts';

const tabs = [formTab, jsonTab, { id: 'listed', label: 'As listed' }];

/** What the server suggests for each argument, given the others. */
function Completions({ live, item, input }: { live: Live; item: Item; input: Input }): ReactNode {
  const value = objectOf(input.value);
  const typed = textsOf(value);
  const ref =
    item.kind === 'prompt'
      ? ({ type: 'ref/prompt', name: item.name } as const)
      : ({ type: 'ref/resource', uri: String(item.listed.uriTemplate) } as const);
  return Object.keys(input.schema?.properties ?? {}).map((name) => {
    const key = `complete:${item.key}:${name}`;
    const { response, failure } = live.outcomes.get(key) ?? {};
    const found = member(response?.result?.completion, 'values');
    const values = [...new Set(listOf(found).map(String))];
    const argument = { name, value: typed[name] ?? '' };
    const complete = (): void =>
      void live.send(key, { operation: 'completion/complete', ref, argument, context: { arguments: typed } });
    return (
      <div key={name} className="row wrap">
        <Button variant="quiet" onClick={complete}>
          Complete {name}
        </Button>
        {values.map((text) => (
          <Button key={text} onClick={() => input.setValue({ ...value, [name]: text })}>
            {text}
          </Button>
        ))}
        {(response || failure) && values.length === 0 && (
          <span className="muted">
            {String(response?.error?.message ?? failure?.message ?? 'No suggestions')}
          </span>
        )}
      </div>
    );
  });
}

export function ItemPane({ live, session, item }: SessionProps & { item: Item }): ReactNode {
  const { kind, key, listed } = item;
  const { capabilities } = session.connection;
  const schema = useMemo(() => schemaOf(item), [item]);
  const name = `protocol:${session.binding.serverName}:${key}`;
  const input = useInput({ name, schema });
  const form = useRef<HTMLFormElement>(null);
  const [tab, setTab] = useState('form');
  const [asTask, setAsTask] = useState(taskSupportOf(item) === 'required');
  const value = objectOf(input.value);
  const error = input.error ?? (isObject(input.value) ? undefined : 'The arguments must be a JSON object.');
  const uri =
    kind === 'template' ? uriTemplates(String(listed.uriTemplate)).fill(textsOf(value)) : String(listed.uri);
  const isResource = kind === 'resource' || kind === 'template';
  const isSubscribed = session.subscriptions.includes(uri);
  const subscriptionKey = `subscribe:${key}`;
  const subscribing = live.outcomes.get(subscriptionKey);
  // From 2026-07-28 a tool does not say whether it makes tasks.
  const offersTasks =
    ['optional', 'required'].includes(String(taskSupportOf(item))) ||
    (kind === 'tool' && member(capabilities?.extensions, 'io.modelcontextprotocol/tasks') !== undefined);

  async function send(): Promise<void> {
    if (form.current?.reportValidity() === false) return;
    const taskId = (await live.send(key, operationOf(item, value, uri, asTask)))?.task?.taskId;
    if (typeof taskId === 'string') await live.send(key, { operation: 'tasks/result', taskId });
  }

  const isBlocked = error !== undefined || isRunning(live.outcomes.get(key));
  const actions = (
    <RunButton icon={Play} disabled={isBlocked} onClick={send}>
      Send
    </RunButton>
  );
  return (
    <Tabs label="Request" tabs={tabs} selected={tab} onSelect={setTab} actions={actions}>
      <div className="padded stack">
        <h2>{String(listed.title ?? item.name)}</h2>
        {typeof listed.description === 'string' && <p className="muted prose">{listed.description}</p>}
        {isResource && <code className="prose">{uri}</code>}
        {tab === 'listed' && <JsonView value={listed} />}
        {tab === 'json' && <JsonEditor input={input} label="Arguments as JSON" error={error} />}
        {tab === 'form' && !error && kind !== 'resource' && (
          <Form ref={form}>
            <SchemaForm schema={schema} value={value} onChange={input.setValue} />
          </Form>
        )}
        {error && tab !== 'json' && (
          <p data-tone="danger" className="toned">
            {error} Mend it on the JSON tab.
          </p>
        )}
        {kind !== 'tool' && capabilities?.completions !== undefined && (
          <Completions live={live} item={item} input={input} />
        )}
        {offersTasks && (
          <label className="row wrap">
            <input type="checkbox" checked={asTask} onChange={({ target }) => setAsTask(target.checked)} />
            Run as a task
          </label>
        )}
        {isResource && member(capabilities?.resources, 'subscribe') === true && (
          <div>
            <Button
              icon={isSubscribed ? BellOff : Bell}
              onClick={() =>
                live.send(subscriptionKey, {
                  operation: isSubscribed ? 'resources/unsubscribe' : 'resources/subscribe',
                  uri,
                })
              }
            >
              {isSubscribed ? 'Unsubscribe' : 'Subscribe'}
            </Button>
          </div>
        )}
        {(subscribing?.failure ?? subscribing?.response?.error) && (
          <OutcomeView live={live} name={subscriptionKey} />
        )}
        <OutcomeView live={live} name={key} />
      </div>
    </Tabs>
  );
}
