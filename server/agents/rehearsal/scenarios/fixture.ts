import type {
  Diagnostic,
  Expectation,
  Host,
  HostAnswer,
  HostDifference,
  Invocation,
  Verdict,
} from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { entryOf, fields, textOf } from '../../../base/json.ts';
import type { PlainPayload } from '../../../hosts/contract/payload.ts';
import { isForApps } from '../../../hosts/shared/offers.ts';
import { canonicalInput, labelOf } from '../../../hosts/wire/index.ts';
import { hostFindings, runDifferences } from '../../../invoke/fixtures/differences.ts';
import { matchesText } from '../../../invoke/fixtures/placeholders.ts';
import { hasModelAnswer } from '../../../invoke/mcp/answers.ts';
import { type Hook, hooksOf } from '../../../plugin/hooks/hooks.ts';
import { hostOf } from '../../../plugin/hooks/stage.ts';
import { hooksIn } from '../hook-failures.ts';
import { excerptLength } from '../quoted.ts';
import {
  commitFacts,
  type Fact,
  firingFact,
  stateFacts,
  textFacts,
  toolFacts,
  verdictFacts,
} from './facts.ts';
import type { Performer } from './perform.ts';
import { raise } from './raise.ts';
import { doingOf } from './scenario.ts';
import { type FixtureChoice, play, type Runner, runOwn, type Setting, set } from './setting.ts';

export interface FixtureFindings {
  readonly diagnostics: Diagnostic[];
  readonly differences?: HostDifference[];
}

const skip = (code: 'AB9128' | 'AB9129', message: string, sourcePath?: string): FixtureFindings => ({
  diagnostics: [diagnostic(code, message, { sourcePath })],
});

/** Where our own run departs from the fixture, as `check` would say. */
function ownFaults(
  { expect, routeId, source: sourcePath, host, performer }: Setting,
  run: Invocation,
): Diagnostic[] {
  const differences = expect && run.outcome ? runDifferences(expect, run, [host], matchesText) : [];
  const shown = (value: unknown): string =>
    performer.stage.mask.cut(JSON.stringify(value) ?? 'nothing', excerptLength, '…');
  const frame = differences
    .map(({ path, expected, actual }) => `${path}: expected ${shown(expected)}, got ${shown(actual)}`)
    .join('\n');
  const ofRun = [...(run.outcome ? [] : run.diagnostics), ...hostFindings(run, expect !== undefined)];
  return [
    ...(frame
      ? [diagnostic('AB4810', `${routeId} does not give what the fixture expects.`, { sourcePath, frame })]
      : []),
    ...ofRun.filter(({ severity, hosts }) => severity === 'error' && (hosts?.includes(host) ?? true)),
  ];
}

/** Holds the host against the fixture, and against what we predict. */
async function judge(
  setting: Setting,
  { run, predicted = run }: { run: Invocation; predicted?: Invocation },
  expected: Fact[],
  predict: (run: Invocation) => Fact[],
): Promise<FixtureFindings> {
  const { host, routeId, fixtureId, source: sourcePath } = setting;
  let wrong = predict(predicted).filter(({ holds }) => !holds);
  if (wrong.length > 0) {
    // A time or an id differs from run to run, and is no disagreement.
    const again = predict(await runOwn(setting, predicted.surface)).map(({ claim }) => claim);
    wrong = wrong.filter(({ claim }) => again.includes(claim));
  }
  const unmet = expected.filter(({ holds }) => !holds).slice(0, 1);
  const differences = wrong.slice(0, 1).map(({ claim, instead }) => ({
    subject: `${routeId}#${fixtureId}`,
    predicted: claim,
    observed: instead,
  }));
  return {
    differences,
    diagnostics: [
      ...unmet.map(({ claim, instead }) =>
        diagnostic('AB9123', `The fixture expects that ${claim}, and ${instead}`, { sourcePath }),
      ),
      ...differences
        .filter(({ observed }) => observed !== unmet[0]?.instead)
        .map(({ predicted, observed }) =>
          diagnostic('AB9108', `We predict that ${predicted}, and ${observed}`, {
            sourcePath,
            hosts: [host],
          }),
        ),
      ...ownFaults(setting, run),
    ],
  };
}

const outcomeOf = ({ outcome = 'success' }: Expectation): string =>
  typeof outcome === 'string' ? outcome : outcome.kind;

const answerIn = (run: Invocation, host: Host): HostAnswer | undefined =>
  run.projection.hosts?.find((answer) => answer.host === host);

const fires = ({ result }: Invocation): boolean => fields(result).fires !== false;

/** As much of a verdict as the fixture spells out. */
function expectedVerdict(expect: Expectation, host: Host, ours: Verdict): Verdict {
  const { reason, context, additionalContext } = fields(expect.result ?? expect.value);
  const stops = ours.effect === 'end-turn' || ours.effect === 'defer' ? ours.effect : 'block';
  return (
    expect.verdicts?.[host] ?? {
      effect: outcomeOf(expect) === 'represented-error' ? stops : 'continue',
      reason: textOf(reason),
      context: textOf(context ?? additionalContext),
    }
  );
}

async function rehearseHook(setting: Setting, hook: Hook): Promise<FixtureFindings> {
  const { performer, manifest, host, surface, input, expect, own, source } = setting;
  const { nativeEvent } = hook;
  const cannot = (why: string): FixtureFindings => skip('AB9128', why, source);
  if (hook.background) return cannot('The hook runs in the background, so the turn does not wait for it.');
  const run = await runOwn(setting);
  const ours = answerIn(run, host)?.verdict;
  if (!ours || !run.outcome) return { diagnostics: [...run.diagnostics, ...hostFindings(run, false)] };
  const payload: PlainPayload = hostOf(surface) ? canonicalInput(host, input) : input;
  const raising = raise(performer.rules, {
    host,
    nativeEvent,
    payload,
    project: own.project,
    servers: manifest.executables.mcpServers.map(({ name }) => name),
    hookServers: {
      plugin: manifest.application.name,
      names: manifest.executables.hooks.flatMap((each) => (each.host === host && each.shared?.server) || []),
    },
    showsCommand: ours.updatedInput !== undefined,
  });
  if (typeof raising === 'string') return cannot(raising);

  // A host shows only what it makes of all the hooks that fire.
  const hasCompany = answerIn(run, host)?.others !== undefined;
  const predicted = hasCompany ? await runOwn(setting, { kind: 'event', host, together: true }) : run;
  const { verdict: merged = ours, parts = [] } = answerIn(predicted, host) ?? {};
  const others = parts.filter(({ routeId }) => routeId !== hook.routeId);
  const names = others.map(({ routeId }) => routeId).join(', ');
  if (merged.racing || (merged.effect !== ours.effect && ours.effect !== 'ignored-error'))
    return cannot(`${names} may outweigh this hook, so the host would not show what it does.`);

  const sighting = await play(setting, raising);
  const { observed, before } = sighting;
  const hookRuns = hooksIn(observed.events).filter(({ event }) => event === nativeEvent).length;
  if (observed.ending === 'unreached' && before)
    return cannot(`The turn ended before the event. Of the step before, ${doingOf(performer.stage, before)}`);
  const needed =
    entryOf({ PostToolUse: /^ran$/, PostToolUseFailure: /^failed$/ }, nativeEvent) ?? /^(ran|failed)$/;
  const lacksAgent =
    nativeEvent.startsWith('Subagent') &&
    !observed.events.some(({ type, parent }) => type === 'message' && parent);
  if (hookRuns === 0 && (lacksAgent || !needed.test(observed.ending)))
    return cannot(
      `The event was not raised. Of the step that should raise it, ${doingOf(performer.stage, observed)}`,
    );
  const siblings = hooksOf(manifest).filter(
    (each) => each !== hook && each.host === host && each.nativeEvent === nativeEvent,
  );
  const least = siblings.filter(
    ({ routeId, background }) =>
      !background && others.some((each) => each.verdict && each.routeId === routeId),
  ).length;
  const wanted = expect && expectedVerdict(expect, host, ours);
  const expected =
    wanted && (fires(run) || siblings.length === 0)
      ? verdictFacts(hasCompany ? { effect: wanted.effect } : wanted, nativeEvent, sighting)
      : [];
  return judge(setting, { run, predicted }, expected, (each) => [
    firingFact(fires(each), { least, most: siblings.length }, nativeEvent, sighting),
    // What a hook stores may hold the host's own ids, so only its events are counted. It may also fire again.
    ...commitFacts(each.state, sighting.stored.at(-1), true, sighting),
    // A hook that does not fire says nothing of what the others do.
    ...(fires(each) ? verdictFacts(answerIn(each, host)?.verdict ?? merged, nativeEvent, sighting) : []),
  ]);
}

async function rehearseTool(setting: Setting): Promise<FixtureFindings> {
  const { manifest, leaf, host, input, answers, can, source, expect = {} } = setting;
  const route = manifest.routes.servers.flatMap(({ routes }) => routes).find(({ id }) => id === leaf.key);
  if (route && isForApps(route))
    return skip('AB9128', 'The tool is for Apps alone, so the model cannot call it.', source);
  if (can?.ask === false || hasModelAnswer(answers))
    return skip(
      'AB9128',
      `It is for another client: ${labelOf(host)} offers elicitation, and no sampling.`,
      source,
    );
  const mcp = { plugin: manifest.application.name, server: leaf.server ?? '', tool: leaf.name };
  const moves = [{ prompt: { text: 'Go.' } }, { call: { mcp, input }, answers }];
  const [run, sighting] = await Promise.all([runOwn(setting), play(setting, { moves })]);
  const [stored] = sighting.stored;
  const hasHooks = hooksOf(manifest).some((hook) => hook.host === host);
  // With more events than the tool's own, the state is a hook's work too.
  const isToolsState =
    stored !== undefined && stored.revision > 0 && stored.revision === run.state?.after.revision;
  const expected = [
    ...(isToolsState ? stateFacts(expect.state, stored.state, sighting) : []),
    ...toolFacts(outcomeOf(expect) === 'success', sighting),
    ...textFacts(JSON.stringify(expect.result ?? expect.value ?? {}), sighting),
  ];
  const { answersFault } = sighting.observed;
  if (answersFault) return { diagnostics: [diagnostic('AB9132', answersFault, { sourcePath: source })] };
  return judge(setting, { run }, expected, ({ outcome, projection, state }) => [
    ...toolFacts(outcome?.kind === 'success', sighting),
    ...textFacts(projection.model?.find((each) => each.host === host)?.text, sighting),
    ...commitFacts(state, stored, hasHooks, sighting),
  ]);
}

/** Makes the performer's host raise a fixture's event or call. Without an error, a diagnostic says why it was skipped. */
export async function rehearseFixture(
  performer: Performer,
  runner: Runner,
  choice: FixtureChoice,
): Promise<FixtureFindings> {
  const setting = set(performer, runner, choice);
  const { host, leaf, surface, source, manifest } = setting;
  const own = hostOf(surface);
  if (own && own !== host) return skip('AB9129', `It is for ${labelOf(own)}.`, source);
  if (!leaf.hosts.includes(host)) return skip('AB9129', `${labelOf(host)} does not get ${leaf.key}.`, source);
  const hook = hooksOf(manifest, leaf.key).find((each) => each.host === host);
  if (hook && surface.kind === 'event') return rehearseHook(setting, hook);
  if (leaf.kind === 'tool' && surface.kind === 'mcp') return rehearseTool(setting);
  return skip('AB9128', "Only a hook's event and a tool's call over MCP can be rehearsed.", source);
}
