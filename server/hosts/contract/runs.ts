import type { BundleIdentity, EvalObserved, EvalTranscriptEntry } from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import type { Environment, HostProgram } from './install.ts';

/** A plugin in a folder that is its own marketplace. */
export interface TrialPlugin extends BundleIdentity {
  readonly root: string;
  readonly servers: readonly string[];
  /** Each skill's name, by that of its folder. */
  readonly skills: ReadonlyMap<string, string>;
  /** Whether its marketplace entry is the author's own, and so may declare parts of it. */
  readonly isListed?: boolean;
  readonly hasHooks: boolean;
  /** The events and ids of hooks that the host runs by itself, such as prompts, and that leave no receipt. */
  readonly unwatchedHooks?: readonly string[];
}

/** One headless turn of a host, for an eval. */
export interface Trial {
  readonly purpose: 'sample' | 'judge' | 'edit';
  readonly command: string;
  /** The user's environment, without a provider's key. */
  readonly env: Environment;
  readonly workspace: string;
  readonly privateDir: string;
  readonly prompt: string;
  readonly model?: string;
  readonly allowTools: readonly string[];
  readonly plugin?: TrialPlugin;
  readonly includedSkills: readonly string[];
  /** Ends the setting up. */
  readonly signal: AbortSignal;
}

export interface TrialReading {
  readonly answer: string;
  readonly transcript: EvalTranscriptEntry[];
  readonly observed: Omit<EvalObserved, 'exitCode' | 'hooks'>;
  /** Whether the stream says that the turn ended well. */
  readonly completed: boolean;
  /** What the host gave as the reason that it did not. */
  readonly failure?: string;
}

/** How to start the host. It reads the prompt from stdin. */
export interface TrialLaunch {
  readonly args: readonly string[];
  readonly env: Environment;
  /** Text that the trial put within the model's reach, and that evidence must not hold. */
  secrets?(): string[];
  read(events: readonly Fields[]): TrialReading;
}

export interface TrialHost {
  readonly program: HostProgram;
  /** Throws a `DiagnosticError` when no trial could start. */
  check(allowTools: readonly string[], env: Environment): void;
  /** Sets a trial up, hands its launch to `run`, and clears away what it made outside `privateDir`. */
  open<Result>(trial: Trial, run: (launch: TrialLaunch) => Promise<Result>): Promise<Result>;
}
