import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import type { PortedHook } from '../../hosts/contract/port.ts';
import { knownEvents } from '../../hosts/hooks.ts';
import { nativeEventOf } from '../../hosts/wire/index.ts';
import { familyOf, type Hook } from '../../plugin/hooks/hooks.ts';
import { commandWords } from '../../plugin/hooks/read.ts';
import { handlersOf } from '../../plugin/rules/hooks/handlers.ts';
import { codeOf, type HookCode } from './hook-code.ts';
import { portCommand } from './hook-command.ts';
import { codeLosses, type HookLoss, isGuard } from './hook-losses.ts';
import { portMatcher } from './matchers.ts';
import { leaveOut, type Porting } from './porting.ts';
import { whySecret } from './secrets.ts';

type Outcome = { readonly ported: PortedHook; readonly losses: HookLoss[] } | { readonly whyNot: string };

function whyUnfit(porting: Porting, hook: Hook): string | undefined {
  const { to } = porting;
  const { type, condition, background, source, command = '', args = [] } = hook;
  if (type !== 'command') return `Only commands are ported, and its type is "${type}".`;
  if (condition)
    return `${to.label} has no \`if\`, and would start it for every call. Test that in the script.`;
  if (background && !to.hooks.keys.includes('async')) return `${to.label} runs no hook in the background.`;
  return whySecret(porting, source, [command, ...args].join(' '), { args: commandWords(hook) });
}

function settingsFor(
  { from, to }: Porting,
  hook: Hook,
  nativeEvent: string,
): { settings: object; losses: HookLoss[] } {
  const { background, failClosed } = hook;
  const allowed = from.hooks.timeoutSeconds(hook);
  const needsTimeout =
    hook.timeoutSeconds !== undefined || to.hooks.timeoutSeconds({ nativeEvent }) < allowed;
  const timeout = needsTimeout ? Math.ceil(allowed) : undefined;
  const settings = { timeout, async: background };
  const closed = failClosed && to.wire.guardKeys;
  const canClose =
    closed &&
    !to.hooks.file.skips?.(fields({ type: 'command', command: '.', ...settings, ...closed }), nativeEvent);
  const given = to.hooks.timeoutSeconds({ nativeEvent, timeoutSeconds: timeout, background });
  const losses = [
    failClosed && !canClose && { text: `In ${to.label}, it blocks nothing when it fails.` },
    given < allowed && { text: `${to.label} stops it after ${given} seconds.` },
  ];
  return { settings: { ...settings, ...(canClose && closed) }, losses: losses.flatMap((loss) => loss || []) };
}

function portHook(porting: Porting, hook: Hook, code: HookCode): Outcome {
  const { to } = porting;
  const nativeEvent = hook.event
    ? nativeEventOf(to.id, hook.event)
    : knownEvents(to.id).find((each) => each === hook.nativeEvent);
  if (!nativeEvent) return { whyNot: `${to.label} has no event like ${hook.nativeEvent}.` };
  const whyNot = whyUnfit(porting, hook);
  if (whyNot) return { whyNot };
  const { matcher, isEmpty, losses: inMatcher } = portMatcher(porting, hook, nativeEvent);
  if (isEmpty) return { whyNot: inMatcher.join(' ') };
  const start = portCommand(porting, hook, code);
  if ('whyNot' in start) return start;
  const { settings, losses } = settingsFor(porting, hook, nativeEvent);
  return {
    ported: { nativeEvent, matcher, handler: { command: start.command, ...settings } },
    losses: [
      ...[...inMatcher, ...start.losses].map((text) => ({ text })),
      ...losses,
      ...codeLosses(porting, hook, code, nativeEvent),
    ],
  };
}

/** The hooks that the other host can run, in its names. */
export function portHooks(porting: Porting): PortedHook[] {
  const { source, to, diagnostics } = porting;
  return handlersOf(source).flatMap(({ hook: written, at: locate }) => {
    const hook = { ...written, event: familyOf(written) };
    const code = codeOf(hook, source.files);
    const outcome = portHook(porting, hook, code);
    // A frame could show a credential.
    const at = { sourcePath: hook.source, line: locate('command').line, hosts: [to.id] };
    const guards = isGuard(hook, code);
    if ('whyNot' in outcome) {
      if (guards)
        diagnostics.push(
          diagnostic('AB5603', `The guard ${hook.routeId} is not carried. ${outcome.whyNot}`, at),
        );
      else leaveOut(porting, hook.routeId, outcome.whyNot, at);
      return [];
    }
    const { ported, losses } = outcome;
    const lost = [...new Set(losses.map(({ text }) => text))].join(' ');
    if (guards && losses.some(({ isHarmless }) => !isHarmless))
      diagnostics.push(
        diagnostic(
          'AB5603',
          `The guard ${hook.routeId} may let through in ${to.label} what it refuses today. ${lost}`,
          at,
        ),
      );
    else if (lost)
      diagnostics.push(diagnostic('AB5602', `${hook.routeId} works otherwise in ${to.label}. ${lost}`, at));
    return ported;
  });
}
