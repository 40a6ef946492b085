import type {
  Diagnostic,
  EvalAgentConfig,
  EvalObserved,
  EvalTranscriptEntry,
} from '../../../generated/types.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import type { Mask } from './mask.ts';

/** The version under test. All samples of a run share it, so its files are read-only. */
export interface Subject {
  /** Its source, in a folder named as the project's is. */
  readonly sourceDir: string;
  /** What a host loads: the build of a project, or a plain plugin or lone skill with its manifest. */
  readonly artifact: Artifact;
}

export interface AgentTask {
  /** A judge only reads. An editor changes the files of its workspace. Neither has a subject. */
  readonly purpose: 'sample' | 'judge' | 'edit';
  readonly config: EvalAgentConfig;
  readonly prompt: string;
  /** The working folder. What is in it at the end is kept as evidence. */
  readonly workspace: string;
  /** For homes, settings and logs. It is empty, outside the workspace, and deleted afterwards. */
  readonly privateDir: string;
  /** Where the plugin keeps its state, in place of the user's own. */
  readonly stateDir: string;
  /** Absent for the baseline. */
  readonly subject?: Subject;
  /** Skill folders to load beside the subject. */
  readonly includedSkills: readonly string[];
  /** What a script is told: `CASE_DIR`, `OUTPUT_DIR` and the like. A model must not be shown the tests. */
  readonly variables: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Those that the case asserts. They are never taken for a failure to start. */
  readonly expectedExitCodes?: readonly number[];
  /** For shortening a text, and for adding the credentials that a host is given. The caller masks the result. */
  readonly mask: Mask;
  /** What is left under the run's cost cap. */
  readonly maxCostUsd?: number;
  /** Once it aborts, the result is thrown away. */
  readonly signal: AbortSignal;
}

export interface AgentResult {
  /** `error`: the agent could not do its work, so the sample is inconclusive and is not reused. */
  readonly ending: 'completed' | 'timeout' | 'error';
  readonly diagnostic?: Diagnostic;
  readonly answer: string;
  readonly transcript: EvalTranscriptEntry[];
  /** Leave out what could not be seen: assertions on it are then inconclusive. */
  readonly observed: EvalObserved;
}

export interface AgentAdapter {
  /** Throws a `DiagnosticError` to refuse a launch, as when a host is not installed. */
  check?(config: EvalAgentConfig): Promise<void>;
  /** The version of the host that is installed, if there is one. */
  hostVersion?(): Promise<string | undefined>;
  /** A rejection counts as the ending `error`. */
  run(task: AgentTask): Promise<AgentResult>;
}
