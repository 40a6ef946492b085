import type { EvalRun } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { StartedRun } from './types.ts';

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
