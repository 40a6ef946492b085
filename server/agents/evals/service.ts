import type { EvalRun } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Evals, StartedRun } from './engine.ts';

export interface EvalService {
  /** The engine is heavy, so it is loaded by the first request that needs it. */
  open(): Promise<Evals>;
  close(): Promise<void>;
}

export function createEvalService(options: { readonly root: string; readonly plugin?: string }): EvalService {
  let opening: Promise<Evals> | undefined;
  return {
    open() {
      opening ??= import('./engine.ts')
        .then(({ openEvals }) => openEvals(options))
        .catch((error: unknown) => {
          opening = undefined;
          throw error;
        });
      return opening;
    },
    close: async () =>
      opening?.then(
        (evals) => evals.close(),
        () => undefined,
      ),
  };
}

/** Puts the start and the end of a run in the dev server's logs. */
export function logRun(reporter: Reporter, { run, finished }: StartedRun): EvalRun {
  function log({ id, status, progress, diagnostic }: EvalRun): void {
    reporter.log({
      producer: 'eval',
      kind: `run.${status === 'running' ? 'started' : status}`,
      level: diagnostic ? 'warning' : 'info',
      summary: `${id}: ${diagnostic?.message ?? `${status}, with ${progress.finished} of ${progress.total} samples done.`}`,
    });
  }
  log(run);
  finished.then(log, () => undefined);
  return run;
}
