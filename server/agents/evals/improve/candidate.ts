import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { withScratch } from '../../../base/files/scratch.ts';
import type { Mask } from '../../runs/mask.ts';
import type { AgentResult, AgentTask } from '../../runs/types.ts';
import { faultOf, loadAdapter, runAgent, timeoutOf } from '../agents.ts';
import type { Evals } from '../engine.ts';
import type { EvalProject } from '../project.ts';
import { selectEditor } from '../run/select.ts';
import { projectMask } from '../secrets.ts';
import { checkedSource, checkedVersions } from '../source/read.ts';
import type { Version } from '../store/snapshots.ts';
import { folderVersion } from '../version-files.ts';
import { editorPrompt } from './brief.ts';

interface Candidate {
  readonly summary: string;
  readonly costUsd?: number;
  /** The saved version, or why there is none. */
  readonly outcome: Version | string;
}

/** The first file in which an edit has put a credential that the version does not have. */
function credentialWritten(from: Version, edited: Version, mask: Mask): string | undefined {
  const found = (version: Version, other: Version): { path: string; check?: string }[] =>
    version.files
      .filter((file) => !other.files.some(({ path, sha256 }) => path === file.path && sha256 === file.sha256))
      .flatMap(
        (file) => mask.hideBytes(version.read(file)).hidden?.map(({ check }) => ({ ...file, check })) ?? [],
      );
  const before = new Set(found(from, edited).map(({ check }) => check));
  return found(edited, from).find(({ check }) => check && !before.has(check))?.path;
}

interface EditTask extends Pick<AgentTask, 'prompt' | 'workspace' | 'signal'> {
  readonly agent: string;
  readonly variables?: AgentTask['variables'];
}

/** Has a configured agent work in a folder. Its result is masked, and no evidence is kept. */
export async function edit(
  project: EvalProject,
  { agent, variables = {}, ...task }: EditTask,
  mask = projectMask(project),
): Promise<AgentResult> {
  const config = selectEditor(checkedSource(project.root), agent);
  (await loadAdapter(config.adapter)).check?.(config);
  return withScratch(async (scratch) => {
    const place = { privateDir: scratch.path('private'), stateDir: scratch.path('state') };
    mkdirSync(place.privateDir);
    const settings = { config, variables, mask, includedSkills: [], timeoutMs: timeoutOf(config) };
    return mask.json(await runAgent({ ...task, ...place, ...settings, purpose: 'edit' }));
  });
}

/** Has an agent edit a copy of a version. The copy has no `.workbench/`, and no link back into the project. */
export function makeCandidate(
  evals: Evals,
  from: Version,
  evidence: string,
  attempt: number,
  task: Pick<EditTask, 'agent' | 'signal'>,
): Promise<Candidate> {
  return withScratch(async (scratch) => {
    const workspace = scratch.path('copy', basename(evals.root));
    const [empty, evidenceFile] = [scratch.path('output'), scratch.path('evidence.json')];
    for (const folder of [workspace, empty]) mkdirSync(folder, { recursive: true });
    evals.skills.copy(from, workspace);
    writeFileSync(evidenceFile, evidence);
    // A command that also runs samples uses all of these. Unset, they would lead to the disk's root.
    const variables = {
      SKILL_DIR: workspace,
      PLUGIN_DIR: workspace,
      OUTPUT_DIR: empty,
      CASE_DIR: empty,
      EVAL_DIR: empty,
      EVIDENCE_FILE: evidenceFile,
      IMPROVE_ATTEMPT: String(attempt),
    };
    const mask = projectMask(evals);
    const result = await edit(evals, { ...task, workspace, variables, prompt: editorPrompt(evidence) }, mask);
    const summary = result.answer.trim().split('\n').at(-1)?.slice(0, 300) ?? '';
    const spent = { summary, costUsd: result.observed.usage?.costUsd };
    const fault = task.signal.aborted ? 'It was stopped.' : faultOf(result, true);
    if (fault)
      return { ...spent, summary: '', outcome: `The editor "${task.agent}" did not finish. ${fault}` };
    const edited = folderVersion(evals, checkedVersions(evals.root), { folder: workspace, isCopy: true });
    const leak = credentialWritten(from, edited, mask);
    if (leak)
      return { ...spent, outcome: `The editor wrote a credential in ${leak}, so its copy was not saved.` };
    const saved = evals.skills.save({ folder: workspace, parent: from.id, note: summary || undefined });
    if (saved.digest === from.digest)
      return { ...spent, summary: '', outcome: `The editor "${task.agent}" changed no file of the plugin.` };
    // Where the disk ignores letter case, such a file would land in the real folder.
    const stray = saved.files.find(({ path }) => /^\.(workbench|git|agent-bundle)(\/|$)/i.test(path));
    return { ...spent, outcome: stray ? `The editor wrote ${stray.path}, which it may not.` : saved };
  });
}
