import { hostIds } from '../../../../generated/host-ids.ts';
import type { Diagnostic, Host } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nearest } from '../../../base/diagnostics/nearest.ts';
import { isObject } from '../../../base/json.ts';
import { hookRulesOf, knownEvents } from '../../../hosts/hooks.ts';
import { allHosts, failureOn, getHost } from '../../../hosts/index.ts';
import { labelOf, nativeEventOf, wireOf } from '../../../hosts/wire/index.ts';
import { child, items, members } from '../../layout/json.ts';
import type { HostView, JsonSource, Rule } from '../../layout/types.ts';
import { startsWithBom } from '../encoding.ts';
import { fieldFaults } from '../fields.ts';
import { locate } from '../locate.ts';

function shapeFor(host: Host, event: string): string {
  const handlers = hookRulesOf(host).grouped
    ? '[{ "hooks": [{ "type": "command", "command": "…" }] }]'
    : '[{ "command": "…" }]';
  return `Write \`{ "hooks": { "${event}": ${handlers} } }\`.`;
}

function unknownEvent(host: Host, event: string): Diagnostic | undefined {
  const owner = hostIds.find((other) => knownEvents(other).includes(event));
  const ignores = `${labelOf(host)} has no event \`${event}\`, so these hooks never fire.`;
  if (!owner) {
    const meant = nearest(event, knownEvents(host));
    const message = `There is no event \`${event}\`, so these hooks never fire.`;
    // Far from every known name, it may be an event of a newer release.
    return diagnostic(
      'AB5101',
      message,
      meant ? { recovery: `Write \`${meant}\`.` } : { severity: 'warning' },
    );
  }
  // Hosts with one format can share a file, and each passes over the other's events.
  if (hookRulesOf(owner).grouped === hookRulesOf(host).grouped) return undefined;
  const [family = ''] = Object.entries(wireOf(owner).events).find(([, { name }]) => name === event) ?? [];
  const own = nativeEventOf(host, family);
  const file = `Give ${labelOf(host)} a hooks file of its own, named by \`hooks\` in ${getHost(host).layout.manifest}.`;
  return diagnostic('AB5102', ignores, {
    severity: failureOn(host),
    recovery: own ? `Its name there is \`${own}\`. ${file} ${shapeFor(host, own)}` : file,
  });
}

function misshapen(host: Host, event: string, list: JsonSource): Diagnostic[] {
  const { grouped, defaultType } = hookRulesOf(host);
  const isHandler = ({ value }: JsonSource): boolean =>
    isObject(value) &&
    ((value.type ?? defaultType) === 'command'
      ? typeof value.command === 'string' && value.command !== ''
      : typeof value.type === 'string');
  const faulty = (entry: JsonSource): JsonSource[] => {
    const handlers = grouped ? child(entry, 'hooks') : entry;
    if (!handlers || grouped !== Array.isArray(handlers.value)) return [entry];
    return items(handlers).filter((handler) => !isHandler(handler));
  };
  return (Array.isArray(list.value) ? items(list).flatMap(faulty) : [list]).map((entry) =>
    diagnostic('AB5103', `This \`${event}\` entry does not have the shape that ${labelOf(host)} reads.`, {
      ...locate(entry, entry.pointer),
      severity: failureOn(host),
      recovery: shapeFor(host, event),
    }),
  );
}

const handlerTypes = [...new Set(allHosts.flatMap(({ hooks: { types } }) => types))];

/** Far from every known type, it may be one of a newer release. */
function misspeltType(host: Host, handler: JsonSource): Diagnostic[] {
  const type = child(handler, 'type')?.value;
  if (typeof type !== 'string' || handlerTypes.includes(type)) return [];
  const meant = nearest(type.trim(), handlerTypes);
  return [
    diagnostic('AB5424', `There is no handler type \`${type}\`, so this hook is not loaded.`, {
      ...locate(handler, `${handler.pointer}/type`),
      severity: meant ? failureOn(host) : 'warning',
      recovery: `Write \`${meant ?? 'command'}\`.`,
    }),
  ];
}

function refusedValues(host: Host, entry: JsonSource): Diagnostic[] {
  const handlers = hookRulesOf(host).grouped ? items(child(entry, 'hooks')) : [entry];
  return [
    ...fieldFaults(host, 'group', entry),
    ...handlers.flatMap((handler) => [
      ...fieldFaults(host, 'handler', handler),
      ...misspeltType(host, handler),
    ]),
  ];
}

function checkSource({ host, files }: HostView, source: JsonSource): Diagnostic[] {
  const found: Diagnostic[] = [];
  const isFile = source.pointer === '';
  if (isFile && startsWithBom(files, source.path)) {
    const isRefused = getHost(host).tolerance.refusesAfterBom.includes('hooks');
    const effect = isRefused ? `${labelOf(host)} loads none of its hooks` : 'its hooks may not load';
    const severity = isRefused ? 'error' : 'warning';
    const message = `The file starts with a byte order mark, so ${effect}.`;
    found.push(diagnostic('AB5104', message, { sourcePath: source.path, line: 1, severity }));
  }
  const wrapped = child(source, 'hooks');
  const events = wrapped ?? source;
  const lists = members(events).filter(
    ([event, list]) =>
      knownEvents(host).includes(event) || (Array.isArray(list.value) && event !== 'modules'),
  );
  const [firstEvent, firstList] = lists[0] ?? [];
  if (
    Array.isArray(events.value) ||
    (!wrapped && firstList && (isFile || !hookRulesOf(host).bareInlineEvents))
  ) {
    found.push(
      diagnostic('AB5100', 'The events are not inside a `hooks` object, so none of them is loaded.', {
        ...locate(source, (firstList ?? events).pointer),
        severity: failureOn(host),
        recovery: shapeFor(host, firstEvent ?? nativeEventOf(host, 'tool/before') ?? ''),
      }),
    );
  }
  for (const [event, list] of lists) {
    if (knownEvents(host).includes(event))
      found.push(
        ...misshapen(host, event, list),
        ...items(list).flatMap((entry) => refusedValues(host, entry)),
      );
    else {
      const unknown = unknownEvent(host, event);
      if (unknown) found.push({ ...unknown, ...locate(list, list.pointer) });
    }
  }
  return found;
}

export const hookFiles: Rule = (view) => view.hookSources.flatMap((source) => checkSource(view, source));
