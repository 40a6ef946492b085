import type { Drop, EventConfig, HookExecutable, Target } from '../../../generated/types.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { isToolFamily } from '../../hosts/event-families.ts';
import { selectedTools, toolMatcher } from '../../hosts/event-matchers.ts';
import { hasHooks, nativeEventOf } from '../../hosts/events.ts';
import { hostNames } from '../../hosts/targets.ts';
import type { PartContext } from '../part.ts';
import { configPath } from '../project-root.ts';
import { locateKey } from '../source/locate-key.ts';
import type { HandlerSource } from './discover.ts';

export type Placement = Pick<HookExecutable, 'host' | 'nativeEvent' | 'matcher'>;

/** Where a handler runs on each selected target, or why it does not. */
export function placeHandler(
  { tree, targets }: PartContext,
  { routeId, event, source, configured }: HandlerSource,
  { tools, targets: wanted }: EventConfig,
): { placements: Placement[]; drops: Drop[] } {
  const unmappable = (message: string, recovery?: string): DiagnosticError => {
    const place = locateKey(
      tree.text(configured ? configPath : source),
      `${configured?.pointer ?? ''}/tools`,
    );
    return new DiagnosticError('AB4301', message, { ...place, ...(recovery && { recovery }) });
  };
  if (tools && !isToolFamily(event)) throw unmappable(`${event} is not about a tool.`, 'Remove `tools`.');

  const place = (host: Target): Placement | string => {
    if (wanted && !wanted.includes(host)) return 'Its `targets` leave this host out.';
    if (!hasHooks(host)) return 'This target has no hooks.';
    const nativeEvent = nativeEventOf(host, event);
    if (!nativeEvent) return `This host has no ${event} event.`;
    if (!tools) return { host, nativeEvent };
    const names = tools.flatMap((selector) => {
      const selected = selectedTools(host, selector);
      if (!selected) throw unmappable(`${hostNames[host]} has no tool for the selector "${selector}".`);
      return selected;
    });
    if (names.length === 0) return "Its `tools` name only other hosts' tools.";
    return { host, nativeEvent, matcher: toolMatcher(host, names) };
  };

  const placements: Placement[] = [];
  const drops: Drop[] = [];
  for (const host of targets) {
    const placed = place(host);
    if (typeof placed === 'string') drops.push({ leaf: routeId, host, reason: placed });
    else placements.push(placed);
  }
  return { placements, drops };
}
