import type { EvalRun, EvalRunDetail, EvalSample } from '../../client/index.ts';
import { unpricedNote } from '../../client/words.ts';
import { junitDocument, xmlText } from './junit.ts';

type Verdict = 'failure' | 'error' | 'skipped';

/** The baseline is there to be beaten, so it fails no build. */
export function verdictOf({ slot, status, reason }: EvalSample, { kind }: EvalRun): Verdict | undefined {
  if (status === 'passed') return undefined;
  // An agent that crashed has failed, whether or not anything grades its case.
  const isUnjudged = status === 'ungraded' && (kind === 'run' || !reason);
  if (isUnjudged || slot.version === 'none') return 'skipped';
  return status === 'failed' ? 'failure' : 'error';
}

function totals(verdicts: readonly (Verdict | undefined)[]): object {
  const count = (wanted: Verdict): number => verdicts.filter((each) => each === wanted).length;
  return {
    $tests: verdicts.length,
    $failures: count('failure'),
    $errors: count('error'),
    $skipped: count('skipped'),
  };
}

function testCase(sample: EvalSample, run: EvalRun): object {
  const { slot, status, reason, durationMs, gradeId, executionId } = sample;
  const verdict = verdictOf(sample, run);
  const message = xmlText(
    verdict === 'skipped' ? `${status}${reason ? `: ${reason}` : ''}` : (reason ?? status),
  );
  return {
    $classname: xmlText(`${slot.version}.${slot.agent}`),
    $name: xmlText(`${slot.caseId} #${slot.index}`),
    $file: xmlText(`.workbench/cases/${slot.caseId}/case.yaml`),
    $time: (durationMs / 1000).toFixed(3),
    ...(verdict && {
      [verdict]: { $message: message, '#text': `agent-bundle eval show ${gradeId ?? executionId}` },
    }),
  };
}

/** A suite for each run. One that stopped early has an error of its own, so its report cannot look green. */
export function evalJunit(details: readonly EvalRunDetail[]): string {
  const suites = details.map(({ run, samples }) => {
    const { id, status, diagnostic, createdAt, progress } = run;
    const error = {
      $type: diagnostic?.code,
      $message: xmlText(diagnostic?.message ?? `The run is ${status}.`),
    };
    const stops = status === 'completed' ? [] : [{ $classname: 'run', $name: 'completes', error }];
    const verdicts = [
      ...samples.map((sample) => verdictOf(sample, run)),
      ...stops.map((): Verdict => 'error'),
    ];
    const testcase = [...samples.map((sample) => testCase(sample, run)), ...stops];
    const note = progress.unpriced && { 'system-err': unpricedNote(progress.unpriced) };
    return { verdicts, suite: { $name: id, $timestamp: createdAt, ...totals(verdicts), testcase, ...note } };
  });
  return junitDocument({
    $name: 'agent-bundle eval',
    ...totals(suites.flatMap(({ verdicts }) => verdicts)),
    testsuite: suites.map(({ suite }) => suite),
  });
}
