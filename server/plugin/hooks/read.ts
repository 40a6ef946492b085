import type { JsonObject, NativeHook } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import type { HookRules } from '../../hosts/contract/hooks.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import type { HostView, JsonSource } from '../layout/types.ts';
import { type UnnamedHook, withRouteIds } from './route-ids.ts';

/** Keys that a run takes into account where the host does. */
const appliedKeys = ['args', 'if', 'async', 'asyncRewake', 'shell', 'failClosed', 'onFailure'];
/** Keys that matter only on Windows, or over a whole session. */
const idleKeys = ['commandWindows', 'once', 'loop_limit'];

interface Placed {
  readonly value: JsonObject;
  readonly pointer: string;
}

interface Handler extends Placed {
  readonly nativeEvent: string;
  readonly matcher: unknown;
}

function objectsIn(list: unknown, pointer: string): Placed[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((value, index) => (isObject(value) ? [{ value, pointer: `${pointer}/${index}` }] : []));
}

function eventsIn({ value, pointer }: JsonSource, dialect: HookRules): Placed | undefined {
  if (!isObject(value)) return undefined;
  if (isObject(value.hooks)) return { value: value.hooks, pointer: `${pointer}/hooks` };
  return pointer !== '' && dialect.bareInlineEvents ? { value, pointer } : undefined;
}

function handlersIn(source: JsonSource, dialect: HookRules): Handler[] {
  const events = eventsIn(source, dialect);
  if (!events) return [];
  return Object.entries(events.value).flatMap(([nativeEvent, entries]) => {
    const step = nativeEvent.replaceAll('~', '~0').replaceAll('/', '~1');
    return objectsIn(entries, `${events.pointer}/${step}`).flatMap((entry) => {
      const handlers = dialect.grouped ? objectsIn(entry.value.hooks, `${entry.pointer}/hooks`) : [entry];
      return handlers.map((handler) => ({ ...handler, nativeEvent, matcher: entry.value.matcher }));
    });
  });
}

function settingsOf(handler: JsonObject, dialect: HookRules): Partial<NativeHook> {
  const honoured = (key: string): unknown => (dialect.keys.includes(key) ? handler[key] : undefined);
  const [args, condition, shell] = ['args', 'if', 'shell'].map(honoured);
  const { timeout, prompt } = handler;
  const unapplied = [...appliedKeys.filter((key) => !dialect.keys.includes(key)), ...idleKeys].filter(
    (key) => handler[key],
  );
  return {
    ...(Array.isArray(args) && { args: args.map(String) }),
    ...(typeof timeout === 'number' &&
      timeout > 0 &&
      Number.isFinite(timeout) && { timeoutSeconds: timeout }),
    ...(typeof condition === 'string' && condition !== '' && { condition }),
    ...((honoured('async') === true || honoured('asyncRewake') === true) && { background: true }),
    ...((honoured('failClosed') === true || honoured('onFailure') === 'block') && { failClosed: true }),
    ...(typeof shell === 'string' && { shell }),
    ...(typeof prompt === 'string' && { prompt }),
    ...(unapplied.length > 0 && { unapplied }),
  };
}

/** The handlers that the host finds, in order. What it cannot load is left to validation. */
export function readHooks({ host, hookSources }: HostView): NativeHook[] {
  const dialect = hookRulesOf(host);
  const hooks = hookSources.flatMap((source) =>
    handlersIn(source, dialect).flatMap(({ value, pointer, nativeEvent, matcher }): UnnamedHook[] => {
      const { type = dialect.defaultType, command } = value;
      if (typeof type !== 'string' || (type === 'command' && typeof command !== 'string')) return [];
      return [
        {
          host,
          nativeEvent,
          type,
          ...(type === 'command' && typeof command === 'string' && { command }),
          ...(typeof matcher === 'string' && matcher !== '' && { matcher }),
          ...settingsOf(value, dialect),
          source: source.path,
          pointer,
        },
      ];
    }),
  );
  return withRouteIds(hooks);
}
