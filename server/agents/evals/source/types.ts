import type {
  Diagnostic,
  EvalAgentConfig,
  EvalCaseFile,
  EvalGraderName,
  EvalGrading,
  EvalVersionsFile,
} from '../../../../generated/types.ts';

export const sourceFolder = '.workbench';

/** Blocks a launch while it stands in a prompt, a grader's input or `tests/test.sh`. */
export const draftMark = 'TODO(draft)';

/** The agent of a new skill, which needs no model. */
export const starterCommand = 'find "$PLUGIN_DIR" -name SKILL.md -exec cat {} +; cat';

export const testScript = 'tests/test.sh';

export interface Content {
  readonly path: string;
  readonly content: Buffer;
  readonly sha256: string;
  readonly executable?: boolean;
  /** Git ignores it, or it holds keys. A run gets it as it is now, and it is never stored. */
  readonly ignored?: boolean;
}

/** Whether a file of `.workbench/` is one that a case's agent starts with. */
export const isStartingFile = ({ path }: { path: string }): boolean => /^cases\/[^/]+\/files\//.test(path);

export type Grader = NonNullable<EvalGrading['with']> & { readonly adapter: EvalGraderName };

export interface EvalCase extends EvalCaseFile {
  readonly id: string;
  readonly sourcePath: string;
  /** Its own grading, laid over the eval's. */
  readonly grader: Grader;
  /** What is in its folder beside `case.yaml`, by the path from there. */
  readonly files: readonly Content[];
  /** What blocks its launch. */
  readonly gaps: readonly Diagnostic[];
}

/** What an Eval version holds. */
export interface EvalContent {
  /** All of `.workbench/` but `agents.yaml` and `versions.yaml`, which do not change what a score means. */
  readonly files: readonly Content[];
  readonly grader: Grader;
  readonly cases: readonly EvalCase[];
  /** The mistakes of cases that could not be read, by id. */
  readonly brokenCases: ReadonlyMap<string, readonly Diagnostic[]>;
  /** Mistakes outside the cases. Any of them blocks a launch. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface EvalSource extends EvalContent {
  readonly agents: ReadonlyMap<string, EvalAgentConfig>;
  readonly versions: EvalVersionsFile;
}
