import type { Diagnostic, HookPart, Verdict } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { commandLine, whyNotRunnable } from '../../../plugin/hooks/describe.ts';
import { aboutHook } from '../../../plugin/hooks/findings.ts';
import { hooksFiring, wouldFire } from '../../../plugin/hooks/fire.ts';
import { type Hook, hooksOf } from '../../../plugin/hooks/hooks.ts';
import { mergedVerdictOf } from '../../../plugin/hooks/launch.ts';
import { hostAnswer, runOnHost } from './host-hook.ts';
import { findTarget, outcomeOf, type SurfaceResult, type SurfaceRun } from './types.ts';

/** The hooks that the host starts for the run's envelope, if `hook` fires for it. */
function companyOf({ artifact, input }: SurfaceRun, hook: Hook): Hook[] {
  if (!isObject(input) || !wouldFire(hook, input).fires) return [];
  const own = hooksOf(artifact.manifest).filter(({ host }) => host === hook.host);
  return hooksFiring(own, hook.nativeEvent, input);
}

/** Runs one hook, and names the others whose answers the host would merge with its own. */
export async function runAlone(run: SurfaceRun, hook: Hook): Promise<SurfaceResult> {
  const result = await runOnHost(run, hook);
  const company = companyOf(run, hook);
  const [answer] = result.projection?.hosts ?? [];
  if (!answer || company.length < 2) return result;
  const others = company.map(({ routeId }) => routeId).filter((id) => id !== hook.routeId);
  return { ...result, projection: { hosts: [{ ...answer, others }] } };
}

const stakes: Readonly<Record<string, string>> = {
  effect: 'The first hook to answer decides',
  updatedInput: "The last hook to finish sets the tool's input",
  userMessage: 'The last hook to finish sets the first message',
  replacedResult: "The last hook to finish sets the tool's result",
};

function raceFindings({ host }: Hook, { racing = [] }: Verdict): Diagnostic[] {
  return racing.flatMap((field) => {
    const message = `${stakes[field]}, and ${labelOf(host)} runs them side by side. This is one of the possible results.`;
    return stakes[field] ? diagnostic('AB5149', message, { hosts: [host] }) : [];
  });
}

function partOf(hook: Hook, result: SurfaceResult | undefined): HookPart {
  const exitCode = result?.process?.exitCode ?? undefined;
  const verdict = result?.projection?.hosts?.[0]?.verdict;
  return { routeId: hook.routeId, ...(exitCode !== undefined && { exitCode }), ...(verdict && { verdict }) };
}

/** Runs all the plugin's hooks that fire for the envelope, side by side, and merges their answers as the host does. */
export async function runTogether(run: SurfaceRun, asked: Hook): Promise<SurfaceResult> {
  const company = companyOf(run, asked);
  const commands = company.filter(({ type }) => type === 'command');
  const { input, artifact } = run;
  if (commands.length === 0 || !isObject(input)) return runOnHost(run, asked);
  // The record's trace and timings are those of the route that was asked for. Its state is every hook's.
  function observe(message: unknown): void {
    if (isObject(message) && message.type === 'state') run.observe(message);
  }
  const results = await Promise.all(
    commands.map((hook) => {
      const other = { ...run, ...findTarget(artifact.manifest, hook.routeId), observe };
      return runOnHost(hook === asked ? run : other, hook);
    }),
  );
  const own = results[commands.indexOf(asked)] ?? results[0];
  const runs = commands.flatMap((hook, index) => {
    const ended = results[index]?.process;
    return ended ? { hook, ended } : [];
  });
  const diagnostics = results.flatMap((result) => result.diagnostics);
  if (runs.length < commands.length) return { diagnostics, event: own?.event };

  const merged = mergedVerdictOf(asked.host, runs, input);
  // Another hook may stop the call that one alone lets through.
  const isStillTrue = ({ code }: Diagnostic): boolean => code !== 'AB5150' || merged.callEffect !== 'block';
  const findings = [
    ...commands.flatMap(({ routeId }, index) =>
      (results[index]?.projection?.hosts?.[0]?.diagnostics ?? []).filter(isStillTrue).map((found) => ({
        ...found,
        message: `${routeId}: ${found.message}`,
      })),
    ),
    ...raceFindings(asked, merged),
    ...company
      .filter((hook) => !commands.includes(hook))
      .map((hook): Diagnostic => {
        const message = `Not checked: ${hook.routeId} also fires, and may change this verdict. ${whyNotRunnable(hook)}`;
        return { ...aboutHook(hook, 'AB5058', message), severity: 'warning' };
      }),
  ];
  const answer = {
    ...hostAnswer(asked, own?.process?.stdout ?? '', merged, findings),
    ...(!asked.wrapper && { handler: { fires: true, command: commandLine(asked) } }),
    parts: company.map((hook) => partOf(hook, results[commands.indexOf(hook)])),
  };
  const ended = { diagnostics, event: own?.event, process: own?.process, projection: { hosts: [answer] } };
  if (results.some(({ outcome }) => !outcome)) return ended;
  const { effect, reason } = answer.verdict;
  const outcome = outcomeOf(!['continue', 'allow', 'ask'].includes(effect), reason);
  return { ...ended, outcome, result: { fires: true, ...answer.verdict } };
}
