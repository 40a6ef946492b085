import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalObserved } from '../../../generated/types.ts';
import { validateEvalObserved } from '../../../generated/validators/eval-observed.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { schemaErrors } from '../../diagnostics/schema-errors.ts';
import { parseJson } from '../store/records.ts';
import { printed, runShell, runTests } from './shell.ts';
import type { AgentAdapter, AgentResult } from './types.ts';

/** Systems limit the length of one variable. A longer prompt is on stdin alone. */
const promptVariableBytes = 100_000;

function readReport(path: string): EvalObserved | string {
  if (!existsSync(path)) return {};
  const report = parseJson(new TextDecoder().decode(readFileSync(path)));
  if (validateEvalObserved(report)) return report;
  return report === undefined
    ? 'It is not JSON.'
    : (schemaErrors(validateEvalObserved.errors)[0]?.message ?? '');
}

/** Runs the agent's command. `local` has none, and runs the case's test script. */
export const commandAgent: AgentAdapter = {
  async run(task): Promise<AgentResult> {
    const { prompt, config } = task;
    const reportPath = join(task.privateDir, 'report.json');
    const fits = Buffer.byteLength(prompt) < promptVariableBytes && !prompt.includes('\0');
    const variables = {
      ...task.variables,
      PROMPT: fits ? prompt : '',
      MODEL: config.model ?? '',
      REPORT_FILE: reportPath,
    };
    const result = await runShell(config.with?.command ?? runTests, { ...task, variables, stdin: prompt });
    const report = readReport(reportPath);
    const seen: Omit<AgentResult, 'ending'> = {
      answer: result.stdout,
      transcript: [{ role: 'user', text: prompt }, ...printed(result, 'assistant')],
      observed: { ...(typeof report === 'object' && report), exitCode: result.exitCode ?? undefined },
    };
    if (result.ending === 'timeout') return { ...seen, ending: 'timeout' };
    const fault =
      (result.signal && `The agent's command was ended by ${result.signal}.`) ||
      (typeof report === 'string' && `The agent's $REPORT_FILE cannot be used. ${report}`);
    return fault
      ? { ...seen, ending: 'error', diagnostic: diagnostic('AB9007', fault) }
      : { ...seen, ending: 'completed' };
  },
};
