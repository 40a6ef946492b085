import type { JsonObject, NativeHook } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import type { HookRules } from '../../hosts/contract/hooks.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import type { HostView, JsonSource } from '../layout/types.ts';
import { settingsOf } from './hooks.ts';
import { type UnnamedHook, withRouteIds } from './route-ids.ts';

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
