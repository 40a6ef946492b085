import PQueue from 'p-queue';
import type { HostRehearsal, OptionValues, Rehearsal, ScenarioResult } from '../../../../generated/types.ts';
import { diagnostic, failureDiagnostic, hasErrors } from '../../../base/diagnostics/diagnostic.ts';
import { getHost } from '../../../hosts/index.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import type { Artifact } from '../../../plugin/artifact/types.ts';
import { stagedOptions } from '../options.ts';
import { placePlugin } from '../place.ts';
import type { Stage, StageOptions } from '../stage.ts';
import type { FixtureFindings } from './fixture.ts';
import { createPerformer, type Performer } from './perform.ts';
import type { ScenarioFile } from './read.ts';
import { playScenario } from './scenario.ts';
import { nameOf, type Selection } from './select.ts';
import type { Runner } from './setting.ts';

export interface Subject extends Selection, StageOptions {
  readonly root: string;
  readonly artifact: Artifact;
  /** Present when there are fixtures. */
  readonly runner?: Runner;
}

type Task = Pick<ScenarioResult, 'kind' | 'name' | 'source'> & { run(): Promise<FixtureFindings> };

/** Each is a host with its servers, and several hosts are at work. */
const playsAtOnce = 2;

function tasksOf(performer: Performer, { scenarios, fixtures, artifact, runner }: Subject): Task[] {
  const { host } = performer.stage;
  async function play({ value, at }: ScenarioFile): Promise<FixtureFindings> {
    const { hosts = [host] } = value ?? {};
    const others = `It is for ${hosts.map(labelOf).join(' and ')}.`;
    if (!value || !hosts.includes(host)) return { diagnostics: [at('/hosts', 'AB9129', others)] };
    return { diagnostics: await playScenario(performer, artifact.manifest, value, at) };
  }
  return [
    ...scenarios.map(
      (file): Task => ({ kind: 'scenario', name: file.name, source: file.path, run: () => play(file) }),
    ),
    ...fixtures.flatMap((choice): Task[] =>
      runner
        ? [
            {
              kind: 'fixture',
              name: nameOf(choice),
              source: choice.source,
              run: async () => (await import('./fixture.ts')).rehearseFixture(performer, runner, choice),
            },
          ]
        : [],
    ),
  ];
}

/** Plays the chosen scenarios and fixtures on a stage, and adds their results to its report. */
export async function playAll(
  stage: Stage,
  subject: Subject,
  report: HostRehearsal,
): Promise<Rehearsal['hosts'][number]> {
  const { host } = stage;
  const { root, artifact, signal } = subject;
  const place = (folder: string, userConfig?: OptionValues): ReturnType<typeof placePlugin> =>
    placePlugin(artifact, root, host, folder, stagedOptions(artifact.manifest, stage.env, userConfig));
  const rules = await getHost(host).scenarios?.();
  const tasks = rules ? tasksOf(createPerformer(stage, rules, artifact.manifest, place), subject) : [];
  // Without the plugin, a step that is expected to run would.
  const refused = { diagnostics: [diagnostic('AB9103', `${labelOf(host)} refused the plugin.`)] };
  const ended = await new PQueue({ concurrency: playsAtOnce }).addAll(
    tasks.map(({ run, ...identity }) => async () => {
      const began = performance.now();
      const fail = (error: unknown): FixtureFindings => ({ diagnostics: [failureDiagnostic(error)] });
      const found: FixtureFindings =
        report.loaded.isInstalled && !signal?.aborted ? await run().catch(fail) : refused;
      const isSkipped = found.diagnostics.some(({ code }) => code === 'AB9128' || code === 'AB9129');
      const status = hasErrors(found.diagnostics) ? 'failed' : isSkipped ? 'skipped' : 'passed';
      const result: ScenarioResult = {
        ...identity,
        status,
        durationMs: performance.now() - began,
        diagnostics: found.diagnostics,
      };
      return { result, differences: found.differences ?? [] };
    }),
  );
  const differences = [...report.differences, ...ended.flatMap((each) => each.differences)];
  return { ...report, differences, scenarios: ended.map(({ result }) => result) };
}
