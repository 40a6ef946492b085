import type { Diagnostic, EvalComparison, EvalRun } from '../../../../generated/types.ts';
import type { FileChange, StartedRun, StartOptions } from '../types.ts';

export interface ImproveOptions
  extends Pick<StartOptions, 'agents' | 'caseIds' | 'samples' | 'rerun' | 'concurrency' | 'maxCostUsd'> {
  /** The version to start from. Whatever it is, a candidate has to beat the current one. */
  readonly from: string;
  /** The default is the agent named `editor`, or else the first that is measured. */
  readonly editor?: string;
  /** How many candidates may be tried. */
  readonly budget: number;
  /** Proves a candidate, and leaves the source as it is. */
  readonly dryRun?: boolean;
  readonly signal: AbortSignal;
  /** Waits for a run's end, and cancels it when `signal` aborts. */
  attend(started: StartedRun): Promise<EvalRun>;
  onEdit?(attempt: number, editor: string): void;
}

export interface Attempt {
  /** Absent when the editor made none. */
  readonly candidate?: string;
  /** The editor's own account of its change. */
  readonly summary: string;
  readonly changes: FileChange[];
  readonly comparison?: EvalComparison;
  /** Why it was not taken. The winner has none. */
  readonly reason?: string;
}

export interface Improvement {
  /** The version that the source was at the start. */
  readonly base: string;
  readonly attempts: Attempt[];
  readonly winner?: string;
  readonly switched: boolean;
  /** Of the editor and all runs, where they reported it. */
  readonly costUsd?: number;
  /** Under a cost cap, the turns that reported no cost. */
  readonly unpriced?: number;
  readonly diagnostics: Diagnostic[];
}
