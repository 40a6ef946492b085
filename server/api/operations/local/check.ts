import type { CheckResult } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { checkArtifact, checkProject } from '../../../invoke/check/check.ts';
import { failed, passed, ranNothing } from '../../../invoke/check/results.ts';
import { readArtifact } from '../../../plugin/artifact/artifact.ts';
import type { Handler } from '../dispatch.ts';

const ofPlugin = { subject: 'plugin', durationMs: 0 };

const nothingRan: CheckResult = {
  kind: 'unchecked',
  ...ofPlugin,
  name: 'has something to check',
  ...failed([diagnostic('AB4813', 'No fixture, hook or server could be run, so nothing was checked.')]),
};

/** A plugin of documents alone has no code that a check could miss. */
const nothingToRun: CheckResult = {
  kind: 'build',
  ...ofPlugin,
  name: 'is valid, and has no code to run',
  ...passed,
};

export const check: Handler<'check'> = async ({ body: { artifact, ...choice }, signal }) => {
  const options = { ...choice, signal };
  const results = await (artifact ? checkArtifact(readArtifact(artifact), options) : checkProject(options));
  if (signal.aborted || !ranNothing(results)) return { results };
  return { results: [...results, results.length > 0 ? nothingRan : nothingToRun] };
};
