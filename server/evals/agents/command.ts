import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { validateEvalObserved } from '../../../generated/validators/eval-observed.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { readReported } from '../run/reported.ts';
import { printed, runShell, runTests } from './shell.ts';
import type { AgentAdapter, AgentResult } from './types.ts';

/** Systems limit the length of one variable. A longer prompt is on stdin alone. */
const promptVariableBytes = 100_000;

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
    const report = existsSync(reportPath) ? readReported(reportPath, validateEvalObserved) : {};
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
