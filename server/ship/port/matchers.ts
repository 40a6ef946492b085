import { entryOf } from '../../base/json.ts';
import type { HostDefinition } from '../../hosts/contract/host.ts';
import { takesMatcher } from '../../hosts/hooks.ts';
import { toolMatcher } from '../../hosts/wire/matchers.ts';
import { wouldFire } from '../../plugin/hooks/fire.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import { declaredServers } from '../../plugin/servers/read.ts';
import type { Porting } from './porting.ts';

export interface PortedMatcher {
  readonly matcher?: string;
  /** Whether nothing that it selects is in the other host. */
  readonly isEmpty?: boolean;
  /** Sentences. */
  readonly losses: readonly string[];
}

export const selectsAll = (matcher = ''): boolean => /^(\^?\.?[*+]\$?)?$/.test(matcher);

export const isForTools = ({ hooks }: HostDefinition, nativeEvent: string): boolean =>
  entryOf(hooks.matchedFields, nativeEvent) === 'tool_name';

/** How the name of each MCP tool starts. */
export const mcpStartOf = ({ wire }: HostDefinition): string | undefined =>
  wire.selectors.mcp?.[0]?.replace('*', '');

/** The kind of tool, such as `shell`, that the host calls by this name. */
export function selectorOf({ wire, hooks }: HostDefinition, tool: string): string | undefined {
  const isIt = (name: string): boolean =>
    name.endsWith('*')
      ? tool.startsWith(name.slice(0, -1))
      : name === tool || !!entryOf(hooks.aliases, name)?.includes(tool);
  return Object.keys(wire.selectors).find((selector) => wire.selectors[selector]?.some(isIt));
}

/** Those of its host's own tools that the hook's matcher selects. */
export function toolsSelected(
  { wire, tolerance }: HostDefinition,
  { host, nativeEvent, matcher }: Hook,
): string[] {
  const named = Object.values(wire.selectors)
    .flat()
    .filter((name) => !name.endsWith('*'));
  return [...new Set([...named, ...tolerance.tools])].filter(
    (tool) => wouldFire({ host, nativeEvent, matcher }, { tool_name: tool }).fires,
  );
}

/** The alternatives of a matcher, each as a regular expression that means the same alone. */
function alternativesOf(matcher: string, { hooks }: HostDefinition): string[] {
  if (hooks.nameList?.test(matcher)) return matcher.split(/[|,]/).map((name) => `^${name.trim()}$`);
  const [, start = '', inner, end = ''] = /^(\^?)\((?:\?:)?([^()]*)\)(\$?)$/.exec(matcher) ?? [];
  const parts = (inner ?? matcher).match(/(?:\\.|\[[^\]]*\]|\((?:[^()]|\([^()]*\))*\)|[^|])+/g) ?? [];
  return parts.map((part) => start + part + end);
}

/** The patterns for the server and the tool, in an alternative that selects MCP tools by name. */
function mcpPartsOf(porting: Porting, alternative: string): { server: string; tool: string } | undefined {
  const { from, source } = porting;
  const { toolPrefix, pluginToolStart } = from.tolerance;
  const start = mcpStartOf(from);
  const bare = alternative.replace(/^\^|\$$/g, '');
  if (!start || !bare.startsWith(start)) return undefined;
  const open = alternative.endsWith('$') ? bare : `${bare.replace(/\.[*+]$/, '')}.*`;
  if (!toolPrefix) return { server: '.*', tool: open.slice(start.length) };
  for (const { name } of declaredServers(source)) {
    const prefix = toolPrefix(source.name, name);
    if (open.startsWith(prefix))
      return { server: name.replaceAll('.', '\\.'), tool: open.slice(prefix.length) };
  }
  const [server = '', ...tool] = open.slice(start.length).split('__');
  // Only some hosts put a plugin's name before its server's, so such a pattern has no counterpart.
  if (pluginToolStart && (start + server).startsWith(pluginToolStart)) return { server: '', tool: '' };
  if (tool.length > 0) return { server, tool: tool.join('__') };
  // Without a separator, its end may be a tool's.
  const [, head = '', tail = ''] = /^(.*?\.[*+])(.*)$/.exec(server) ?? [];
  return { server: head, tool: `.*${tail}` };
}

function portTools(porting: Porting, hook: Hook, matcher: string): PortedMatcher {
  const { from, to, rules } = porting;
  const names = new Set<string>();
  const patterns: string[] = [];
  const missed: string[] = [];
  const selected = toolsSelected(from, hook);
  for (const tool of selected) {
    const others = entryOf(to.wire.selectors, selectorOf(from, tool) ?? '') ?? [];
    const named = others.filter((name) => !name.endsWith('*'));
    for (const name of others.includes(tool) ? [tool] : named) names.add(name);
    // A past variant of a tool, as MultiEdit is of Edit, is not missed.
    if (named.length === 0 && !selected.some((other) => other !== tool && tool.endsWith(other)))
      missed.push(tool);
  }
  for (const alternative of alternativesOf(matcher, from)) {
    const mcp = mcpPartsOf(porting, alternative);
    const own = mcp?.server && rules.mcpPattern(mcp.server, mcp.tool);
    const isName =
      /^\^?[\w-]+\$?$/.test(alternative) && toolsSelected(from, { ...hook, matcher: alternative }).length > 0;
    if (isName && !mcp) continue;
    // Any other pattern may be meant for tools that no table has.
    const pattern = mcp ? own && `^${own}$` : alternative;
    if (pattern && !to.hooks.readMatcher(pattern).fault) patterns.push(pattern);
    else missed.push(`\`${alternative}\``);
  }
  const all = [...(names.size > 0 ? [toolMatcher(to.id, [...names])] : []), ...patterns];
  const [list = '', ...rest] = all;
  const whole = rest.length > 0 && to.hooks.nameList?.test(list) ? [`^(${list})$`, ...rest] : all;
  return {
    matcher: whole.join('|'),
    isEmpty: all.length === 0,
    losses: missed.length > 0 ? [`${to.label} has no hook for ${missed.join(', ')}.`] : [],
  };
}

/** The matcher that selects in the other host what this one does in its own. */
export function portMatcher(porting: Porting, hook: Hook, nativeEvent: string): PortedMatcher {
  const { from, to } = porting;
  const { matcher = '' } = hook;
  if (selectsAll(matcher) || !takesMatcher(from.id, hook.nativeEvent)) return { losses: [] };
  if (isForTools(from, hook.nativeEvent) && isForTools(to, nativeEvent))
    return portTools(porting, hook, matcher);
  const field = entryOf(from.hooks.matchedFields, hook.nativeEvent);
  if (field !== entryOf(to.hooks.matchedFields, nativeEvent))
    return { losses: [`${to.label} cannot select by \`${field ?? matcher}\` here, so it fires every time.`] };
  const alternatives = alternativesOf(matcher, from).join('|');
  const same =
    from.hooks.nameList?.test(matcher) && to.hooks.nameList?.test(matcher) ? matcher : alternatives;
  if (to.hooks.readMatcher(same).fault)
    return { isEmpty: true, losses: [`${to.label} cannot read the matcher \`${matcher}\`.`] };
  const isOwnAgent = porting.source.documents.some(
    ({ kind, hostName = '' }) =>
      kind === 'agent' && field?.includes('agent') && wouldFire(hook, { [field]: hostName }).fires,
  );
  return {
    matcher: same,
    losses: isOwnAgent ? [`${to.label} has no subagent by the name that it selects.`] : [],
  };
}
