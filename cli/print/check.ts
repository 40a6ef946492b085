import type { CheckResult } from '../../client/types.ts';
import { formatDiagnostic, formatDifference } from './diagnostics.ts';
import { junitDocument, xmlText } from './junit.ts';
import { inert, style } from './output.ts';

const marks = { passed: style.green('pass'), failed: style.red('FAIL'), skipped: style.yellow('skip') };

function explanation({ differences, diagnostics }: CheckResult): string {
  return [...differences.map(formatDifference), ...diagnostics.map(formatDiagnostic)].join('\n');
}

function count(results: readonly CheckResult[], wanted: CheckResult['status']): number {
  return results.filter(({ status }) => status === wanted).length;
}

export function textReport(results: readonly CheckResult[]): string {
  const lines = results.map((result) => {
    const { status, subject, name, reason } = result;
    const line = `${marks[status]}  ${inert(subject)}  ${style.dim(inert(reason ? `${name}: ${reason}` : name))}`;
    return status === 'failed' ? `${line}\n${explanation(result).replace(/^/gm, '      ')}` : line;
  });
  const totals = (['passed', 'failed', 'skipped'] as const).map(
    (status) => `${count(results, status)} ${status}`,
  );
  return [...lines, '', `${totals.join(', ')}.`].join('\n').trimStart();
}

function testCase(result: CheckResult): object {
  const { subject, name, source, status, reason = '', durationMs, diagnostics } = result;
  const { code, message = 'It was cancelled.' } = diagnostics[0] ?? {};
  return {
    $classname: xmlText(subject),
    $name: xmlText(name),
    ...(source && { $file: xmlText(source) }),
    $time: (durationMs / 1000).toFixed(3),
    ...(status === 'skipped' && { skipped: { $message: xmlText(reason) } }),
    ...(status === 'failed' && {
      failure: { $type: code, $message: xmlText(message), '#text': xmlText(explanation(result)) },
    }),
  };
}

export function junitReport(results: readonly CheckResult[]): string {
  const totals = {
    $name: 'agent-bundle check',
    $tests: results.length,
    $failures: count(results, 'failed'),
    $skipped: count(results, 'skipped'),
  };
  return junitDocument({ ...totals, testsuite: { ...totals, testcase: results.map(testCase) } });
}
