import type {
  EventFamily,
  HookExecutable,
  JsonObject,
  Manifest,
  NativeHook,
} from '../../../generated/types.ts';
import { memoize } from '../../base/source/memo.ts';
import { families, isFamily } from '../../hosts/contract/families.ts';
import type { HookRules } from '../../hosts/contract/hooks.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { hookEntry } from '../../hosts/shared/hook-document.ts';
import { nativeEventOf, wireOf } from '../../hosts/wire/index.ts';

/** One handler of one host, as that host reads it from its hooks file, whether a person or the compiler wrote that. */
export interface Hook extends NativeHook {
  /** Absent for an event that has no spelling that all hosts share. */
  readonly event?: EventFamily;
  /** What the command of a compiled hook starts. A plain hook has none. */
  readonly wrapper?: HookExecutable;
}

/** Keys that a run takes into account where the host does. */
const appliedKeys = [
  'args',
  'if',
  'async',
  'asyncRewake',
  'shell',
  'failClosed',
  'onFailure',
  'additionalContextLimit',
];
/** Keys that matter only on Windows, or over a whole session. */
const idleKeys = ['commandWindows', 'once', 'loop_limit'];

/** The optional keys of a handler, as far as the host honours them. */
export function settingsOf(handler: JsonObject, rules: HookRules): Partial<NativeHook> {
  const honoured = (key: string): unknown => (rules.keys.includes(key) ? handler[key] : undefined);
  const [args, condition, shell, limit] = ['args', 'if', 'shell', 'additionalContextLimit'].map(honoured);
  const { timeout, prompt } = handler;
  const unapplied = [...appliedKeys.filter((key) => !rules.keys.includes(key)), ...idleKeys].filter(
    (key) => handler[key],
  );
  return {
    ...(Array.isArray(args) && { args: args.map(String) }),
    ...(typeof timeout === 'number' &&
      timeout >= 0 &&
      Number.isFinite(timeout) && { timeoutSeconds: timeout }),
    ...(typeof condition === 'string' && condition !== '' && { condition }),
    ...((honoured('async') === true || honoured('asyncRewake') === true) && { background: true }),
    ...((honoured('failClosed') === true || honoured('onFailure') === 'block') && { failClosed: true }),
    ...(typeof shell === 'string' && { shell }),
    ...(typeof limit === 'number' && Number.isInteger(limit) && { contextLimit: limit }),
    ...(typeof prompt === 'string' && { prompt }),
    ...(unapplied.length > 0 && { unapplied }),
  };
}

function compiledHook(wrapper: HookExecutable, plugin: string): Hook {
  const { routeId, host, event, nativeEvent, matcher, source } = wrapper;
  const entry = hookEntry(wrapper, wireOf(host), plugin);
  const handler = {
    type: 'command',
    command: String(entry.command),
    ...settingsOf(entry, hookRulesOf(host)),
  };
  return { routeId, host, event, nativeEvent, matcher, ...handler, source, pointer: '', wrapper };
}

const indexOf = memoize(({ executables, application }: Manifest) => {
  const { hooks, nativeHooks = [] } = executables;
  const written: Hook[] = [
    ...hooks.map((wrapper) => compiledHook(wrapper, application.name)),
    ...nativeHooks.map((hook) => ({ ...hook, event: familyOf(hook) })),
  ];
  const all = written.filter(({ whyNotLoaded }) => !whyNotLoaded);
  const byRoute = new Map<string, Hook[]>();
  for (const hook of all) byRoute.set(hook.routeId, [...(byRoute.get(hook.routeId) ?? []), hook]);
  return { written, all, byRoute };
});

/** The hooks that the hosts load, or those of one route, which has one for each of its hosts. */
export function hooksOf(manifest: Manifest, routeId?: string): readonly Hook[] {
  const { all, byRoute } = indexOf(manifest);
  return routeId === undefined ? all : (byRoute.get(routeId) ?? []);
}

/** The same, with those that a host does not load. */
export function writtenHooksOf(manifest: Manifest, routeId?: string): readonly Hook[] {
  return indexOf(manifest).written.filter((hook) => routeId === undefined || hook.routeId === routeId);
}

export function familyOf({ host, nativeEvent }: NativeHook): EventFamily | undefined {
  return Object.keys(families)
    .filter(isFamily)
    .find((family) => nativeEventOf(host, family) === nativeEvent);
}
