import { existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalCheck, EvalExecution } from '../../../generated/types.ts';
import { validateEvalGraderResult } from '../../../generated/validators/eval-grader-result.ts';
import type { ProcessResult } from '../../processes/types.ts';
import { printed, runShell, runTests } from '../agents/shell.ts';
import type { Place } from '../run/bench.ts';
import type { SampleContext } from '../run/execute.ts';
import { readReported } from '../run/reported.ts';
import { keepWorkspace } from '../run/workspace.ts';
import type { Grader } from '../source/types.ts';
import { check, type Judgment, judgmentOf } from './types.ts';

const defaultTimeoutSeconds = 300;

function fromResult(path: string, { adapter, passScore = 1 }: Grader): EvalCheck | undefined {
  const result = readReported(path, validateEvalGraderResult);
  if (typeof result === 'string')
    return check(adapter, 'inconclusive', `The grader's result.json cannot be used. ${result}`);
  if (result.ok === undefined && result.score === undefined) return undefined;
  const { score = Number(result.ok), ok = score >= passScore, message } = result;
  return {
    name: adapter,
    outcome: ok ? 'passed' : 'failed',
    score,
    message: message ?? (ok ? undefined : `It scored ${score}.`),
  };
}

function fromExit({ exitCode, signal, stdout, stderr }: ProcessResult, name: string): EvalCheck {
  if (exitCode === 0) return check(name, 'passed');
  const lastLine = (stderr.trim() || stdout.trim()).split('\n').at(-1)?.slice(0, 500) ?? '';
  // The shell's own codes: it could not parse the script, start a program, or keep one alive.
  const isBroken = exitCode === null || exitCode >= 126 || (exitCode === 2 && /syntax error/i.test(stderr));
  const message = `The grader ${isBroken ? 'broke, and ' : ''}ended with ${exitCode ?? signal}. ${lastLine}`;
  return check(name, isBroken ? 'inconclusive' : 'failed', message.trim());
}

/** The `tests` and `command` graders. `place` holds a copy of what the agent left. */
export async function gradeByScript(
  context: SampleContext,
  execution: EvalExecution,
  place: Place,
): Promise<Judgment> {
  const { bench, found, slot, store, signal } = context;
  const { grader } = found;
  const resultPath = join(place.workspace, 'output', 'result.json');
  // The agent's own result.json stays readable, but only one that the grader writes is a grade.
  if (existsSync(resultPath)) utimesSync(resultPath, 0, 0);
  const inputs = {
    ANSWER_FILE: join(place.privateDir, 'answer.txt'),
    EVIDENCE_FILE: join(place.privateDir, 'execution.json'),
  };
  writeFileSync(inputs.ANSWER_FILE, execution.answer);
  writeFileSync(inputs.EVIDENCE_FILE, JSON.stringify(execution));
  const variables = {
    ...bench.variables(place, found.id, slot.index, await bench.subject(slot.version)),
    ...inputs,
  };
  const seconds = grader.timeoutSeconds ?? defaultTimeoutSeconds;
  const command = (grader.adapter === 'command' && grader.command) || runTests;
  const result = await runShell(command, { ...place, variables, signal, timeoutMs: seconds * 1000 });

  const stats = statSync(resultPath, { throwIfNoEntry: false });
  const isWritten = stats?.isFile() && stats.mtimeMs !== 0;
  const only =
    result.ending === 'timeout'
      ? check(grader.adapter, 'inconclusive', `The grader ran for more than ${seconds} seconds.`)
      : ((isWritten ? fromResult(resultPath, grader) : undefined) ?? fromExit(result, grader.adapter));
  if (only.outcome !== 'passed' && execution.omitted?.length)
    only.message =
      `${only.message ?? ''} The grader's copy lacked ${execution.omitted.slice(0, 5).join(', ')}.`.trim();
  const before = new Map(execution.files.map(({ path, sha256 }) => [path, sha256]));
  const files = keepWorkspace(store.objects, place.workspace).files.filter(
    ({ path, sha256 }) => before.get(path) !== sha256,
  );
  return { ...judgmentOf(only), transcript: printed(result, 'system'), files };
}
