import type { Host } from '../../../generated/types.ts';
import { isHost, wireOf } from './index.ts';

/** `.*` from a matcher's syntax. Only in a name such as `MCP:notes.add` can the dot be a tool's own. */
const anyEnding = /(?<!:[\w.-]+)\.\*$/;

/** The host's names for what a selector means: none if it is another host's, undefined if it cannot be mapped. */
export function selectedTools(host: Host, selector: string): readonly string[] | undefined {
  const [, owner = '', name = ''] = /^(\w+):([\w.:-]+\*?)$/.exec(selector) ?? [];
  if (isHost(owner)) return owner === host ? [name.replace(anyEnding, '*')] : [];
  const { selectors } = wireOf(host);
  return Object.hasOwn(selectors, selector) ? selectors[selector] : undefined;
}

export function toolMatcher(host: Host, tools: readonly string[]): string {
  const names = [...new Set(tools)];
  if (wireOf(host).matchesNames && names.every((name) => /^\w+$/.test(name))) return names.join('|');
  return `^(${names.map((name) => name.replaceAll('.', '\\.').replace('*', '.*')).join('|')})$`;
}
