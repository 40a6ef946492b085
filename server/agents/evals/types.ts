import type {
  EvalAgentList,
  EvalCaseList,
  EvalComparison,
  EvalEvent,
  EvalEventList,
  EvalJobDetail,
  EvalResults,
  EvalRun,
  EvalRunDetail,
  EvalRunKind,
  EvalRunList,
  EvalRunRequest,
  EvalShard,
  EvalSnapshot,
  EvalStoredFile,
  EvalVersionList,
} from '../../../generated/types.ts';
import type { Mask } from '../runs/mask.ts';
import type { AgentResult } from '../runs/types.ts';
import type { EvalSource } from './source/types.ts';

export interface Selection {
  readonly caseIds?: readonly string[];
  readonly agents?: readonly string[];
  readonly versions?: readonly string[];
}

export interface StartOptions extends Omit<EvalRunRequest, 'grade'> {
  /** `grade` judges the newest output of the selection: every sample of it, unless `samples` is given. */
  readonly kind: EvalRunKind;
  readonly shard?: EvalShard;
  /** Refuses, with AB8075, an agent or a judge that runs a host. */
  readonly deterministicOnly?: boolean;
  /** With `rerun`, evidence from this time on is fresh enough. */
  readonly freshSince?: string;
}

export interface StartedRun {
  readonly run: EvalRun;
  /** The run as it ended, however that was. */
  readonly finished: Promise<EvalRun>;
}

export interface CompareOptions {
  readonly base: string;
  readonly candidate: string;
  readonly baseVersion?: string;
  readonly candidateVersion?: string;
}

export interface FileChange {
  readonly path: string;
  readonly change: 'added' | 'removed' | 'changed';
}

/** A saved version, or source that no version holds, whose id is `draft`. */
export interface Version extends Omit<EvalSnapshot, 'format'> {
  read(file: EvalStoredFile): Buffer;
}

export interface SwitchResult {
  readonly version: Version;
  readonly changes: FileChange[];
  /** Paths that stay unlike the version: ignored files, and the rules that ignore them. */
  readonly kept: string[];
  /** Whether the source was a draft. */
  readonly unsaved: boolean;
  /** The version that the draft was saved as before it was overwritten. */
  readonly savedAs?: string;
}

export interface SkillVersions {
  /** Takes `current`, an id, the start of a digest, or a name from `versions.yaml`. It saves nothing. */
  get(name: string): Version;
  /** Saves the project, or a copy of it. Content that is already saved keeps its version. */
  save(options?: { folder?: string; parent?: string; note?: string }): Version;
  /** Writes a version's files into a folder, to be edited and saved from there. */
  copy(version: Version, folder: string): void;
  changes(from: Version, to: Version): FileChange[];
  /** Makes the source that version. Without `overwrite`, a draft is refused with AB9009. */
  switchTo(name: string, options?: { dryRun?: boolean; overwrite?: boolean }): Promise<SwitchResult>;
}

export interface PruneOptions {
  /** With both, a run goes only if it is that old and not among the newest. With neither, none goes for its age. */
  readonly keep?: number;
  readonly olderThanDays?: number;
  /** The ids of versions to remove, with their runs. */
  readonly versions?: readonly string[];
  readonly dryRun?: boolean;
}

export interface PruneResult {
  readonly runs: string[];
  /** The runs that go because they hold a secret which cannot be masked. */
  readonly runsWithSecrets: string[];
  readonly versions: string[];
  /** The ignored files that versions held, as `v1:path`. */
  readonly files: string[];
  /** The source files of versions that hold a credential. A version is not rewritten, so it has to be removed. */
  readonly remaining: string[];
  /** The jobs that held a secret. */
  readonly masked: string[];
  readonly freedBytes: number;
}

export interface EditOptions {
  readonly agent: string;
  readonly prompt: string;
  readonly workspace: string;
  readonly variables?: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** It is masked. */
export interface EditResult extends AgentResult {
  /** Knows the credentials that the editor could reach. */
  readonly mask: Mask;
  /** What the folder holds now. It is not saved. */
  readonly edited: Version;
}

/** The eval engine of one project. Its state is on disk, so any number of processes may open it at once. */
export interface Evals {
  readonly root: string;
  /** Where evidence and versions are kept. */
  readonly runsDir: string;
  readonly skills: SkillVersions;
  /** `.workbench/` as it is now. Mistakes are in its diagnostics. */
  source(): EvalSource;
  cases(): EvalCaseList;
  agents(): EvalAgentList;
  /** Knows the credentials of the environment and the project, as they are now. */
  mask(): Mask;
  versions(): EvalVersionList;
  /** Takes `current`, or an id such as `eval-v1`. */
  evalVersion(name: string): Version;

  start(options: StartOptions): Promise<StartedRun>;
  /** Grades one run's output with the present graders. */
  grade(
    runId: string,
    options?: Pick<StartOptions, 'rerun' | 'concurrency' | 'maxCostUsd'>,
  ): Promise<StartedRun>;
  retry(runId: string): Promise<StartedRun>;
  /** Asks the run's process to stop it. `follow` tells when it has. */
  cancel(runId: string): EvalRun;
  /** Copies in other runs folders, and gives one run for each set of shards. */
  merge(folders: readonly string[]): Promise<EvalRun[]>;
  /** Refused while a run is under way. */
  prune(options: PruneOptions): Promise<PruneResult>;
  /** Has a configured agent work in a folder. No evidence is kept. */
  edit(options: EditOptions): Promise<EditResult>;

  runs(): EvalRunList;
  run(runId: string): EvalRunDetail;
  events(runId: string, after: number): EvalEventList;
  /** Ends with the run's last event, or when `signal` aborts. */
  follow(runId: string, after: number, signal?: AbortSignal): AsyncIterable<EvalEvent>;
  /** Without `runId`, it is read as part of the run that made it. */
  job(jobId: string, runId?: string): EvalJobDetail;
  /** `ref` is a job's id, a slash and a path. */
  artifact(ref: string, runId?: string): { path: string; content: Buffer };
  /** `eval` is `current`, `all` or an id. By default all versions, agents and cases are shown. */
  results(options?: Selection & { readonly eval?: string }): EvalResults;
  compare(options: CompareOptions): EvalComparison;

  /** Stops this engine's runs, which then show as interrupted. */
  close(): Promise<void>;
}
