import type { DiagnosticCode } from '../../../../generated/codes.ts';
import type { Drop, EventConfig, HookExecutable, Target } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/json.ts';
import { guardFamilies, isToolFamily } from '../../../hosts/contract/families.ts';
import { isHost, labelOf, nativeEventOf, wireOf } from '../../../hosts/wire/index.ts';
import { selectedTools, toolMatcher } from '../../../hosts/wire/matchers.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { PartContext } from '../part.ts';
import type { HandlerSource } from './discover.ts';

export type Placement = Pick<HookExecutable, 'host' | 'nativeEvent' | 'matcher'>;

/** Where a handler runs on each selected target, or why it does not. */
export function placeHandler(
  { tree, targets }: PartContext,
  { routeId, event, source, configured }: HandlerSource,
  { tools, targets: wanted, onError }: EventConfig,
): { placements: Placement[]; drops: Drop[] } {
  const mistake = (
    code: DiagnosticCode,
    key: string,
    message: string,
    recovery?: string,
  ): DiagnosticError => {
    const place = locateKey(
      tree.text(configured ? configPath : source),
      `${configured?.pointer ?? ''}/${key}`,
    );
    return new DiagnosticError(code, message, { ...place, ...(recovery && { recovery }) });
  };
  const unmappable = (message: string, recovery?: string): DiagnosticError =>
    mistake('AB4301', 'tools', message, recovery);
  if (onError === 'deny' && !guardFamilies.some((family) => family === event))
    throw mistake('AB4305', 'onError', `A hook of ${event} cannot deny when it fails.`);
  if (tools && !isToolFamily(event)) throw unmappable(`${event} is not about a tool.`, 'Remove `tools`.');

  const place = (host: Target): Placement | string => {
    if (wanted && !wanted.includes(host)) return 'Its `targets` leave this host out.';
    if (!isHost(host)) return 'This target has no hooks.';
    const nativeEvent = nativeEventOf(host, event);
    if (!nativeEvent) return `This host has no ${event} event.`;
    if (!tools) return { host, nativeEvent };
    const names = tools.flatMap((selector) => {
      const selected = selectedTools(host, selector);
      if (!selected) throw unmappable(`${labelOf(host)} has no tool for the selector "${selector}".`);
      const [name, instead] =
        Object.entries(wireOf(host).unhooked ?? {}).find(([tool]) => selected.includes(tool)) ?? [];
      if (name)
        throw unmappable(`${labelOf(host)} runs no hook under the name ${name}.`, `Select \`${instead}\`.`);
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
