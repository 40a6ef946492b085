import { mkdirSync } from 'node:fs';
import type { EvalVersionSummary } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { isDeterministic, loadAdapter, runAgent, timeoutOf } from './agents.ts';
import { type EvalProject, openProject, withStoreLock, writableStore } from './project.ts';
import { compareRuns } from './results/compare.ts';
import { Naming, runReaders } from './results/runs.ts';
import { evalVersion, readResults } from './results/scorecard.ts';
import type { Launch } from './run/admission.ts';
import { mergeStores } from './run/merge.ts';
import { planGrade, planRetry, planRun } from './run/plan.ts';
import { type ActiveRun, startRun } from './run/runner.ts';
import { measuredAgents, selectEditor, versionNames } from './run/select.ts';
import { removeFolder, workspacesFolder } from './run/workspaces.ts';
import { projectMask } from './secrets.ts';
import { skillVersions } from './skill-versions.ts';
import { checkedSource, readSource } from './source/read.ts';
import type { Snapshots } from './store/snapshots.ts';
import type { EditOptions, EditResult, Evals, StartedRun, Version } from './types.ts';
import { folderVersion } from './version-files.ts';

const activeLimit = 16;

function summaries(snapshots: Snapshots, current: Version): EvalVersionSummary[] {
  return snapshots.list().map(({ files, read: _, layout: _layout, ...rest }) => ({
    ...rest,
    fileCount: files.length,
    current: rest.digest === current.digest,
  }));
}

async function edit(
  project: EvalProject,
  { agent, variables = {}, ...task }: EditOptions,
): Promise<EditResult> {
  const source = checkedSource(project.root);
  const config = selectEditor(source, agent);
  (await loadAdapter(config.adapter)).check?.(config);
  const scratch = await openScratch();
  try {
    const privateDir = scratch.path('private');
    mkdirSync(privateDir);
    const mask = projectMask(project);
    const result = await runAgent({
      ...task,
      mask,
      stateDir: scratch.path('state'),
      purpose: 'edit',
      config,
      variables,
      privateDir,
      includedSkills: [],
      timeoutMs: timeoutOf(config),
    });
    const edited = folderVersion(project, source.versions, { folder: task.workspace, isCopy: true });
    return { ...mask.json(result), mask, edited };
  } finally {
    await scratch.remove();
  }
}

export async function openEvals(options: {
  readonly root: string;
  readonly plugin?: string;
}): Promise<Evals> {
  const project = await openProject(options.root, options.plugin);
  const { root, store } = project;
  const active = new Set<ActiveRun>();
  let isClosed = false;

  /** From its plan until its journal begins, a run needs stored files that nothing names yet. */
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
    root,
    runsDir: store.folder,
    skills: skillVersions(project),
    source: () => readSource(root),
    mask: () => projectMask(project),
    cases() {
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
    agents() {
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
    versions() {
      const { files, versions } = readSource(root);
      return {
        skills: summaries(store.skills, folderVersion(project, versions)),
        evals: summaries(store.evals, store.evals.identify(files)),
        names: Object.keys(versions.versions ?? {}),
        default: versions.default && versionNames(project, versions, versions.default),
      };
    },
    evalVersion: (name) => evalVersion(store, readSource(root), name),
    start: (startOptions) => launch(() => planRun(project, startOptions)),
    grade: (runId, gradeOptions = {}) => launch(() => planGrade(project, runId, gradeOptions)),
    async retry(runId) {
      const started = await launch(() => planRetry(project, runId));
      removeFolder(workspacesFolder(runId));
      return started;
    },
    cancel(runId) {
      const journal = store.journal(runId);
      journal.requestCancel();
      return new Naming(store).run(journal);
    },
    merge: (folders) =>
      withStoreLock(project, () => {
        const current = folderVersion(project, readSource(root).versions);
        const journals = mergeStores(writableStore(project), folders, current.digest);
        const naming = new Naming(store);
        return journals.map((journal) => naming.run(journal));
      }),
    async prune(pruneOptions) {
      const { prune } = await import('./prune.ts');
      return withStoreLock(project, () => prune(project, pruneOptions));
    },
    edit: (editOptions) => edit(project, editOptions),
    ...runReaders(store),
    results: (selection = {}) => readResults(project, selection),
    compare: (compareOptions) => compareRuns(project, compareOptions),
    async close() {
      isClosed = true;
      for (const running of active) running.interrupt();
      await Promise.all([...active].map(({ ended }) => ended));
    },
  };
}
