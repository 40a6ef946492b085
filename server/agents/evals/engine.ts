import type {
  EvalAgentList,
  EvalCaseList,
  EvalFilter,
  EvalPruneRequest,
  EvalPruneResult,
  EvalRun,
  EvalVersionList,
  EvalVersionSummary,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isDeterministic } from './agents.ts';
import { openProject, withStoreLock, writableStore } from './project.ts';
import { type CompareOptions, compareRuns } from './results/compare.ts';
import { Naming, runReaders } from './results/runs.ts';
import { evalVersion, readResults } from './results/scorecard.ts';
import type { Launch } from './run/admission.ts';
import { mergeStores } from './run/merge.ts';
import { type GradeOptions, planGrade, planRetry, planRun, type StartOptions } from './run/plan.ts';
import { type ActiveRun, startRun } from './run/runner.ts';
import { measuredAgents, versionNames } from './run/select.ts';
import { removeFolder, workspacesFolder } from './run/workspaces.ts';
import { skillVersions } from './skill-versions.ts';
import { readSource } from './source/read.ts';
import type { EvalSource } from './source/types.ts';
import type { Snapshots, Version } from './store/snapshots.ts';
import { folderVersion } from './version-files.ts';

const activeLimit = 16;

function summaries(snapshots: Snapshots, current: Version): EvalVersionSummary[] {
  return snapshots.list().map(({ files, read: _, layout: _layout, ...rest }) => ({
    ...rest,
    fileCount: files.length,
    current: rest.digest === current.digest,
  }));
}

export interface StartedRun {
  readonly run: EvalRun;
  /** The run as it ended, however that was. */
  readonly finished: Promise<EvalRun>;
}

export type Evals = Awaited<ReturnType<typeof openEvals>>;

/** The eval engine of one project. Its state is on disk, so any number of processes may open it at once. */
export async function openEvals(options: { readonly root: string; readonly plugin?: string }) {
  const project = await openProject(options.root, options.plugin);
  const { root, store } = project;
  const active = new Set<ActiveRun>();
  let isClosed = false;

  /** Under the lock, or a prune could delete the run's versions before its journal names them. */
  const launch = (plan: () => Promise<Launch>): Promise<StartedRun> =>
    withStoreLock(project, async () => begin(await plan()));

  function begin(planned: Launch): StartedRun {
    if (active.size >= activeLimit) throw new DiagnosticError('AB9003', `${activeLimit} runs are under way.`);
    const naming = new Naming(store);
    const running = startRun(project, planned);
    active.add(running);
    if (isClosed) running.interrupt();
    const journal = store.journalFor(planned.plan);
    const finished = running.ended.then(() => {
      active.delete(running);
      return naming.run(journal);
    });
    // A caller that only starts the run has no use for a journal that cannot be read back.
    finished.catch(() => undefined);
    return { run: naming.run(journal), finished };
  }

  return {
    ...project,
    ...runReaders(store),
    skills: skillVersions(project),
    source: (): EvalSource => readSource(root),
    cases(): EvalCaseList {
      const { cases, brokenCases, diagnostics } = readSource(root);
      return {
        cases: cases.map(({ id, description, prompt, grader, assertions = [], gaps, sourcePath }) => ({
          id,
          description,
          prompt,
          grader: grader.adapter,
          assertions,
          draft: gaps.length > 0,
          sourcePath,
        })),
        diagnostics: [
          ...diagnostics,
          ...[...brokenCases.values()].flat(),
          ...cases.flatMap(({ gaps }) => gaps),
        ],
      };
    },
    agents(): EvalAgentList {
      const source = readSource(root);
      const { agents, diagnostics } = source;
      const measured = measuredAgents(source);
      return {
        agents: [...agents].map(([name, config]) => ({
          name,
          adapter: config.adapter,
          model: config.model,
          deterministic: isDeterministic(config),
          measured: measured.includes(name),
        })),
        diagnostics: diagnostics.filter(({ sourcePath }) => /\/agents\.ya?ml$/i.test(sourcePath ?? '')),
      };
    },
    versions(): EvalVersionList {
      const { files, versions } = readSource(root);
      return {
        skills: summaries(store.skills, folderVersion(project, versions)),
        evals: summaries(store.evals, store.evals.identify(files)),
        names: Object.keys(versions.versions ?? {}),
        default: versions.default && versionNames(project, versions, versions.default),
      };
    },
    evalVersion: (name: string): Version => evalVersion(store, readSource(root), name),
    start: (request: StartOptions) => launch(() => planRun(project, request)),
    /** Grades one run's output with the present graders. */
    grade: (runId: string, request: GradeOptions = {}) => launch(() => planGrade(project, runId, request)),
    async retry(runId: string): Promise<StartedRun> {
      const started = await launch(() => planRetry(project, runId));
      removeFolder(workspacesFolder(runId));
      return started;
    },
    /** Asks the run's process to stop it. `follow` tells when it has. */
    cancel(runId: string): EvalRun {
      const journal = store.journal(runId);
      journal.requestCancel();
      return new Naming(store).run(journal);
    },
    /** Copies in other runs folders, and gives one run for each set of shards. */
    merge: (folders: readonly string[]): Promise<EvalRun[]> =>
      withStoreLock(project, () => {
        const current = folderVersion(project, readSource(root).versions);
        const journals = mergeStores(writableStore(project), folders, current.digest);
        const naming = new Naming(store);
        return journals.map((journal) => naming.run(journal));
      }),
    async prune(request: EvalPruneRequest): Promise<EvalPruneResult> {
      const { prune } = await import('./prune.ts');
      return withStoreLock(project, () => prune(project, request));
    },
    results: (filter: EvalFilter = {}) => readResults(project, filter),
    compare: (sides: CompareOptions) => compareRuns(project, sides),
    /** Stops this engine's runs, which then show as interrupted. */
    async close(): Promise<void> {
      isClosed = true;
      for (const running of active) running.interrupt();
      await Promise.all([...active].map(({ ended }) => ended));
    },
  };
}
