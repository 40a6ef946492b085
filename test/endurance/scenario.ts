import fc from 'fast-check';

export interface ScenarioContext {
  /** A count of the full run, at this run's scale. */
  scaled(count: number, least: number): number;
  seed: number;
  /** A whole environment, with a temporary HOME and TMPDIR. */
  env: NodeJS.ProcessEnv;
  defer(cleanUp: () => void | Promise<void>): void;
  /** Prints a figure of the result. */
  report(line: string): void;
  progress(line: string): void;
}

/** Throws when its claim does not hold. */
export type Scenario = (context: ScenarioContext) => Promise<void>;

/** Seeded numbers from 0 up to 1. */
export const shares = (seed: number, count: number) =>
  fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: count }).map((number) => number / 1000);
