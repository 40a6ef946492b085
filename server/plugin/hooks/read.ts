import { posix } from 'node:path';
import { hostIds } from '../../../generated/host-ids.ts';
import type { Host, NativeHook } from '../../../generated/types.ts';
import { fields, isObject } from '../../base/json.ts';
import type { HookRules } from '../../hosts/contract/hooks.ts';
import { hookRulesOf, knownEvents } from '../../hosts/hooks.ts';
import { child, items, members } from '../layout/json.ts';
import type { HostView, JsonSource } from '../layout/types.ts';
import { settingsOf } from './hooks.ts';

type UnnamedHook = Omit<NativeHook, 'routeId'>;

const maxNameLength = 60;
const scriptEnding = /\.(?:[bz]?a?sh|py|[cm]?[jt]s|rb|pl|php|ps1|cmd)$/i;

/** The first host's spelling of each event, so that `preToolUse` and `PreToolUse` share a leaf and a folder. */
const spellings = new Map(
  hostIds
    .flatMap(knownEvents)
    .reverse()
    .map((event) => [event.toLowerCase(), event]),
);

/** A part of a route id is also the name of a fixtures folder. */
function slug(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{N}_]+/gu) ?? [];
  return [...words.join('-')].slice(0, maxNameLength).join('');
}

/** The command's words as a reader sees them. This is no shell: it only finds names. */
export function commandWords({ command = '', args = [] }: Pick<NativeHook, 'command' | 'args'>): string[] {
  return [command, ...args].flatMap((text) => text.replace(/["']/g, '').match(/[^\s;&|()<>`]+/g) ?? []);
}

/** The last script that a command names, since those before it are launchers. Or else its program. */
function nameOf(hook: UnnamedHook): string {
  const words = commandWords(hook);
  const named =
    words.findLast((word) => scriptEnding.test(word)) ??
    words.find((word) => word.includes('PLUGIN_ROOT')) ??
    words.find((word) => !word.includes('='));
  return slug(posix.basename(named ?? '').replace(scriptEnding, '')) || slug(hook.type) || 'handler';
}

/**
 * Names each handler `hook:<event>/<script>`, which outlasts changes to its place, flags, matcher and timeout.
 * Where that is taken, a later handler adds its matcher, and then a number.
 */
function withRouteIds(hooks: readonly UnnamedHook[]): NativeHook[] {
  /** In lower case, since a file system may not tell fixtures folders apart otherwise. */
  const uses = new Map<string, number>();
  const isFree = (id: string): boolean => !uses.has(id.toLowerCase());
  return hooks.map((hook) => {
    const event = spellings.get(hook.nativeEvent.toLowerCase()) ?? (slug(hook.nativeEvent) || 'event');
    const plain = `hook:${event}/${nameOf(hook)}`;
    const selector = slug(hook.condition ?? hook.matcher ?? '');
    const stem = isFree(plain) || !selector ? plain : `${plain}.${selector}`;
    const count = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), count);
    return { routeId: count === 1 ? stem : `${stem}~${count}`, ...hook };
  });
}

function objectsIn(list: JsonSource | undefined): JsonSource[] {
  return Array.isArray(list?.value) ? items(list).filter(({ value }) => isObject(value)) : [];
}

function eventsIn(source: JsonSource, { bareInlineEvents }: HookRules): JsonSource | undefined {
  const wrapped = child(source, 'hooks');
  if (isObject(wrapped?.value)) return wrapped;
  return source.pointer !== '' && bareInlineEvents ? source : undefined;
}

function hookAt(host: Host, nativeEvent: string, entry: JsonSource, handler: JsonSource): UnnamedHook[] {
  const rules = hookRulesOf(host);
  const { type = rules.defaultType, command, ...settings } = fields(handler.value);
  const { matcher } = fields(entry.value);
  if (typeof type !== 'string' || (type === 'command' && typeof command !== 'string')) return [];
  const hook = {
    host,
    nativeEvent,
    type,
    ...(type === 'command' && typeof command === 'string' && { command }),
    ...(typeof matcher === 'string' && matcher !== '' && { matcher }),
  };
  return [{ ...hook, ...settingsOf(settings, rules), source: handler.path, pointer: handler.pointer }];
}

/** The handlers of one entry of an event's list, which is a group of them in some hosts. */
function handlersIn(host: Host, entry: JsonSource): JsonSource[] {
  return hookRulesOf(host).grouped ? objectsIn(child(entry, 'hooks')) : [entry];
}

/** The handlers that the host finds, in order. What it cannot load is left to validation. */
export function readHooks({ host, hookSources }: HostView): NativeHook[] {
  const hooks = hookSources
    .flatMap((source) => members(eventsIn(source, hookRulesOf(host))))
    .flatMap(([event, list]) =>
      objectsIn(list).flatMap((entry) =>
        handlersIn(host, entry).flatMap((each) => hookAt(host, event, entry, each)),
      ),
    );
  return withRouteIds(hooks);
}
