import { agentHostIds } from '../../../../generated/host-ids.ts';
import type { EvalAgentConfig, EvalPlan, EvalVersionsFile } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { EvalProject } from '../project.ts';
import { refuseAny, unknownName } from '../refusals.ts';
import { baseline, resolveVersion } from '../skill-versions.ts';
import { type EvalCase, type EvalSource, sourceFolder, starterCommand } from '../source/types.ts';
import type { Version } from '../store/snapshots.ts';
import { gradingDigest } from './keys.ts';

/** The names that a selector means, in its order. */
export function pick(
  code: 'AB8075' | 'AB8076',
  kind: string,
  wanted: readonly string[],
  known: readonly string[],
): string[] {
  if (wanted.includes('all')) return [...known];
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(code, kind, unknown, known);
  return [...new Set(wanted)];
}

export function selectCases(
  { cases, brokenCases }: EvalSource,
  wanted: readonly string[] = ['all'],
): EvalCase[] {
  const ids = new Set(pick('AB8076', 'case', wanted, [...cases.map(({ id }) => id), ...brokenCases.keys()]));
  if (ids.size === 0) throw new DiagnosticError('AB8076', `There are no cases in ${sourceFolder}/cases/.`);
  const selected = cases.filter(({ id }) => ids.has(id));
  refuseAny([
    ...[...ids].flatMap((id) => brokenCases.get(id) ?? []),
    ...selected.flatMap(({ gaps }) => gaps),
  ]);
  return selected;
}

/** `judge` is there to grade and `editor` to improve, so they are measured only when they are named. */
export function measuredAgents({ agents }: EvalSource): string[] {
  const workers = [...agents.keys()].filter((name) => name !== 'judge' && name !== 'editor');
  return workers.length > 0 ? workers : [...agents.keys()];
}

export function selectAgents(source: EvalSource, wanted?: readonly string[]): EvalPlan['agents'] {
  const names = [...source.agents.keys()];
  if (names.length === 0)
    throw new DiagnosticError('AB8075', `There are no agents in ${sourceFolder}/agents.yaml.`);
  const measured = measuredAgents(source);
  const selector = wanted ?? (measured.length === 1 ? measured : ['default']);
  const picked = pick(
    'AB8075',
    'agent',
    selector.flatMap((name) => (name === 'all' ? measured : name)),
    names,
  );
  return Object.fromEntries([...source.agents].filter(([name]) => picked.includes(name)));
}

export function selectEditor({ agents }: EvalSource, name: string): EvalAgentConfig {
  const config = agents.get(name);
  if (!config) throw unknownName('AB8075', 'agent', name, [...agents.keys()]);
  if (config.adapter !== 'local') return config;
  throw new DiagnosticError('AB8075', `"${name}" is a local agent, which cannot edit.`, {
    recovery: `Name another with \`--editor\`, or add one: \`agent-bundle eval agent add editor --adapter ${agentHostIds[0]}\`.`,
  });
}

/** A selector with `all` spelled out. */
export function versionNames(
  project: EvalProject,
  settings: EvalVersionsFile,
  wanted: readonly string[],
): string[] {
  const all = (): string[] => {
    const named = Object.keys(settings.versions ?? {});
    return named.length > 0
      ? named
      : [baseline, ...project.store.skills.list().map(({ id }) => id), 'current'];
  };
  return [...new Set(wanted.flatMap((name) => (name === 'all' ? all() : name)))];
}

/** By digest. The baseline has no version. */
export function selectVersions(
  project: EvalProject,
  { versions: settings }: EvalSource,
  wanted: readonly string[] = settings.default ?? ['current'],
): Map<string, Version | undefined> {
  const versions = versionNames(project, settings, wanted).map((name) =>
    resolveVersion(project, settings, name),
  );
  return new Map(versions.map((version) => [version?.digest ?? baseline, version]));
}

function unfitToJudge({ adapter, with: settings }: EvalAgentConfig): string | undefined {
  if (adapter === 'local') return 'is a local agent, which cannot judge.';
  return settings?.command === starterCommand
    ? 'is the starting agent, which only repeats what it is given.'
    : undefined;
}

/** With `needsJudges`, a rubric that has no judge is refused. A run that does not grade can do without. */
export function planGrading(
  source: EvalSource,
  selected: readonly EvalCase[],
  needsJudges: boolean,
): Pick<EvalPlan, 'cases' | 'judges'> {
  const judges = new Map<string, EvalAgentConfig>();
  const cases = selected.map((found) => {
    const { id, grader, sourcePath } = found;
    if (grader.adapter !== 'rubric') return { id, grading: gradingDigest(source, found) };
    const judge = grader.judge ?? (source.agents.has('judge') ? 'judge' : 'default');
    const config = source.agents.get(judge);
    const unfit = config && unfitToJudge(config);
    if (config && !unfit) judges.set(judge, config);
    else if (needsJudges) {
      const reason = unfit
        ? `"${judge}" ${unfit}`
        : unknownName('AB8083', 'agent', grader.judge ?? 'judge', [...source.agents.keys()]).message;
      throw new DiagnosticError('AB8083', `The rubric of ${id} has no judge. ${reason}`, { sourcePath });
    }
    return { id, judge, grading: gradingDigest(source, found, config) };
  });
  return { cases, judges: Object.fromEntries(judges) };
}
