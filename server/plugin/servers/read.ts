import { isDeepStrictEqual } from 'node:util';
import type { Drop, McpExecutable } from '../../../generated/types.ts';
import { type Fields, fields, isObject, mapValues } from '../../base/json.ts';
import { memoize } from '../../base/source/memo.ts';
import type { ServerRules } from '../../hosts/contract/servers.ts';
import { getHost } from '../../hosts/index.ts';
import { variable } from '../../hosts/shared/mcp-document.ts';
import { misfits } from '../../hosts/shared/mcp-shapes.ts';
import { labelOf, wireOf } from '../../hosts/wire/index.ts';
import { child, members } from '../layout/json.ts';
import type { HostView, JsonSource } from '../layout/types.ts';
import { optionKeysIn } from '../layout/user-options.ts';
import { serverRulesOf } from './rules.ts';

type Reach = Pick<McpExecutable, 'launch' | 'remote'>;

/** Why a host starts no server for an entry. */
export interface EntryRefusal {
  readonly kind: 'unreachable' | 'field' | 'name' | 'repeat' | 'off';
  /** A sentence. */
  readonly reason: string;
  /** The field that it is about. */
  readonly key?: string;
  readonly recovery?: string;
}

/** One entry of an MCP file as one host reads it. It has `launch` or `remote`, unless the host refuses it. */
export interface DeclaredServer extends Pick<McpExecutable, 'name'>, Reach {
  readonly source: JsonSource;
  /** Where its entry is in the source's file. */
  readonly pointer: string;
  readonly entry: Fields;
  readonly refusals: readonly EntryRefusal[];
}

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);
const texts = (value: unknown): string[] => [value].flat().filter(isScalar).map(String);

function textMap(value: unknown): Record<string, string> {
  const entries = Object.entries(fields(value)).filter(([, each]) => isScalar(each));
  return Object.fromEntries(entries.map(([key, each]) => [key, String(each)]));
}

const settingOf = (entry: Fields, key?: string): unknown => (key ? entry[key] : undefined);

function reachOf(written: Fields, { keys, entries }: ServerRules): Reach {
  const entry = entries.settle?.(written) ?? written;
  const { command, url, cwd } = entry;
  const setting = (key?: string): unknown => settingOf(entry, key);
  const transport = entries.transportOf(entry);
  if (transport === 'stdio') {
    if (typeof command !== 'string' || !command.trim()) return {};
    const forwarded = texts([setting(keys.forwarded)].flat().map((each) => fields(each).name ?? each));
    const optional = { ...(typeof cwd === 'string' && { cwd }), ...(forwarded.length > 0 && { forwarded }) };
    return { launch: { command, args: texts(entry.args), env: textMap(entry.env), ...optional } };
  }
  if (typeof url !== 'string') return {};
  const [bearer] = texts(setting(keys.bearerVariable));
  const variableHeaders = {
    ...mapValues(textMap(setting(keys.variableHeaders)), variable),
    ...(bearer !== undefined && { Authorization: `Bearer ${variable(bearer)}` }),
  };
  return {
    remote: {
      transport,
      url,
      headers: textMap(entry[keys.headers]),
      ...(Object.keys(variableHeaders).length > 0 && { variableHeaders }),
    },
  };
}

function refusalsOf(view: HostView, name: string, entry: Fields, { launch, remote }: Reach): EntryRefusal[] {
  const { entries, keys } = serverRulesOf(view);
  const label = labelOf(view.host);
  if (settingOf(entry, keys.enabled) === false)
    return [{ kind: 'off', key: keys.enabled, reason: `\`${keys.enabled}\` is false.` }];
  const unreachable: EntryRefusal[] = [
    { kind: 'unreachable', reason: 'It has neither a `command` nor a `url`.' },
  ];
  if (![entry.command, entry.url].some((each) => typeof each === 'string')) return unreachable;
  const shapes = entries.shapes[entries.transportOf(entry) === 'stdio' ? 'stdio' : 'remote'];
  const others = entries.isClosed ? Object.keys(entry).filter((key) => !Object.hasOwn(shapes, key)) : [];
  const faults = [...misfits(shapes, entry), ...others.map((key) => ({ key, expected: 'left out' }))];
  const found = faults.map(({ key, expected }): EntryRefusal => {
    const reason = `${label} ${key in entry ? 'refuses its' : 'needs a'} \`${key}\`.`;
    return { kind: 'field', key, reason, recovery: `\`${key}\` must be ${expected}.` };
  });
  const badName = entries.refusesName?.(name);
  if (badName) found.push({ kind: 'name', reason: `${label} ${badName}.` });
  return found.length > 0 || launch || remote ? found : unreachable;
}

/** All the entries of a host's MCP files, which may leave the `mcpServers` wrapper out. */
export const serverEntries = memoize((view: HostView): readonly DeclaredServer[] => {
  const { host, serverSources } = view;
  const rules = serverRulesOf(view);
  const servers = new Map<string, DeclaredServer>();
  const refused: DeclaredServer[] = [];
  for (const source of serverSources) {
    const listed = 'mcpServers' in fields(source.value) ? child(source, 'mcpServers') : source;
    const ofFile = rules.entries.refusesFile?.(fields(source.value));
    for (const [name, { value: entry, pointer }] of members(listed)) {
      if (!isObject(entry)) continue;
      const reach = reachOf(entry, rules);
      const refusals: EntryRefusal[] = ofFile
        ? [{ kind: 'field', reason: `${labelOf(host)} ${ofFile}.`, recovery: 'Correct the top of the file.' }]
        : refusalsOf(view, name, entry, reach);
      const declared = { name, source, pointer, entry, refusals };
      // Of two sound entries with one name, the later counts.
      if (declared.refusals.length === 0) servers.set(name, { ...declared, ...reach });
      else refused.push(declared);
    }
  }
  const firsts = new Map<string, string>();
  const distinct = [...servers.values()].map((server): DeclaredServer => {
    const identity = rules.entries.identityOf?.(server);
    const first = identity === undefined ? undefined : firsts.get(identity);
    if (identity !== undefined && first === undefined) firsts.set(identity, server.name);
    if (first === undefined) return server;
    const what = server.remote ? 'URL' : 'command, arguments and variables';
    const reason = `It has the ${what} of "${first}", and ${labelOf(host)} takes only the first.`;
    return { ...server, launch: undefined, remote: undefined, refusals: [{ kind: 'repeat', reason }] };
  });
  return [...distinct, ...refused];
});

/** The servers that a host loads. */
export function declaredServers(view: HostView): DeclaredServer[] {
  return serverEntries(view).filter(({ refusals }) => refusals.length === 0);
}

/** The settings that decide which of its tools the model gets, and when. */
function loadingOf(entry: Fields, { keys }: ServerRules): Partial<McpExecutable> {
  const [only, except] = [keys.onlyTools, keys.exceptTools].map((key) => settingOf(entry, key));
  return {
    ...(Array.isArray(only) && { onlyTools: texts(only) }),
    ...(Array.isArray(except) && { exceptTools: texts(except) }),
    ...(settingOf(entry, keys.awaited) === true && { awaited: true }),
    ...(settingOf(entry, keys.alwaysLoad) === true && { alwaysLoad: true }),
  };
}

/** An option without a default is empty, unless the user must set it. */
function defaultsOf({ host, manifest }: HostView, reach: unknown): Pick<McpExecutable, 'optionDefaults'> {
  const declared = wireOf(host).savedOptions ? child(manifest, 'userConfig') : undefined;
  const defaults = optionKeysIn(JSON.stringify(reach)).flatMap((key) => {
    const option = child(declared, key)?.value;
    if (!isObject(option) || (option.required === true && option.default === undefined)) return [];
    return [[key, texts(option.default).join(',')]];
  });
  return defaults.length > 0 ? { optionDefaults: Object.fromEntries(defaults) } : {};
}

/** Every server that some host would reach. Hosts that are told the same share one. */
export function readServers(views: readonly HostView[]): McpExecutable[] {
  const byName = new Map<string, McpExecutable[]>();
  for (const view of views) {
    for (const { name, source, entry, launch, remote } of declaredServers(view)) {
      const variants = byName.get(name) ?? [];
      const reach = {
        ...(launch ? { launch } : { remote }),
        ...defaultsOf(view, launch ?? remote),
        ...loadingOf(entry, serverRulesOf(view)),
        ...(view.isPortable && { portable: true as const }),
      };
      const same = variants.find(
        ({ name: _name, hosts: _hosts, source: _source, asWritten: _as, ...other }) =>
          isDeepStrictEqual(other, reach),
      );
      if (same) same.hosts.push(view.host);
      else variants.push({ name, hosts: [view.host], source: source.path, ...reach, asWritten: true });
      byName.set(name, variants);
    }
  }
  return [...byName.values()].flat();
}

function whyMissed(view: HostView, name: string): string {
  const { host, serverSources } = view;
  const refused = serverEntries(view).find((entry) => entry.name === name)?.refusals[0];
  if (refused) return refused.reason;
  const paths = [...new Set(serverSources.map(({ path }) => path))].join(' and ');
  return paths
    ? `${labelOf(host)} takes its servers from ${paths}, and finds none there that it can use by this name.`
    : `${labelOf(host)} finds no servers: it reads ${getHost(host).layout.mcpServers.standard}, or what \`mcpServers\` names in its manifest.`;
}

/** Why each host lacks the servers that it lacks, of all that any host has an entry for. */
export function serverDrops(views: readonly HostView[], servers: readonly McpExecutable[]): Drop[] {
  return [...new Set(views.flatMap((view) => serverEntries(view)).map(({ name }) => name))].flatMap((name) =>
    views
      .filter(({ host }) => !servers.some((server) => server.name === name && server.hosts.includes(host)))
      .map((view) => ({ leaf: `server:${name}`, host: view.host, reason: whyMissed(view, name) })),
  );
}
