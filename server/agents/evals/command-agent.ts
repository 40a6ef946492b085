import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { validateEvalObserved } from '../../../generated/validators/eval-observed.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { ProcessResult } from '../../base/processes/types.ts';
import { overflowReason } from '../runs/host-process.ts';
import { readReported } from '../runs/reported.ts';
import {
  isScript,
  lastWords,
  missingMainModule,
  notStarted,
  printed,
  runShell,
  runTests,
  wordsOf,
} from './shell.ts';
import type { AgentAdapter, AgentResult, AgentTask } from '../runs/types.ts';

/** Systems limit the length of one variable. A longer prompt is on stdin alone. */
const promptVariableBytes = 100_000;

/** The shell's codes for a program that is missing, or is no program. */
export const isStartFailure = (exitCode: number | null | undefined): boolean =>
  exitCode === 126 || exitCode === 127;

/** A pipe hides the shell's code, and an interpreter has its own for a script that is not there. */
function couldNotStart(command: string, result: ProcessResult, task: AgentTask): boolean {
  const { exitCode, stderr } = result;
  if (task.expectedExitCodes?.includes(exitCode ?? 0) && exitCode !== 0) return false;
  const words = wordsOf(command, { ...process.env, ...task.variables });
  const programs = notStarted(result, command).flatMap(({ by, program, isMissing }) =>
    by === '/bin/sh' && isMissing && words.includes(program) ? program : [],
  );
  // The baseline has no plugin, so to lack one of its files is how it fails.
  const { SKILL_DIR: plugin = '' } = task.variables;
  const needsPlugin = words.some((word) => word.includes(plugin)) || stderr.includes(plugin);
  if (task.purpose === 'sample' && !task.subject && needsPlugin)
    return programs.some((name) => !name.includes('/'));
  const isAbsent = (word: string): boolean =>
    isScript(word) &&
    stderr.includes(word.replace(/^\.\//, '')) &&
    !existsSync(resolve(task.workspace, word));
  // A script of the plugin that gets as far as a mistake of its own has started.
  const { PLUGIN_DIR: built = '' } = task.variables;
  const hasStarted = notStarted(result, command).some(({ by }) =>
    [plugin, built].some((folder) => folder && by.startsWith(folder)),
  );
  const lacksFile =
    exitCode !== 0 && (words.some(isAbsent) || words.includes(missingMainModule(stderr) ?? '\0'));
  return (isStartFailure(exitCode) && !hasStarted) || programs.length > 0 || lacksFile;
}

/** Runs the agent's command. `local` has none, and runs the case's test script. */
export const commandAgent: AgentAdapter = {
  async run(task): Promise<AgentResult> {
    const { prompt, config, mask } = task;
    const reportPath = join(task.privateDir, 'report.json');
    const fits = Buffer.byteLength(prompt) < promptVariableBytes && !prompt.includes('\0');
    const variables = {
      ...task.variables,
      PROMPT: fits ? prompt : '',
      MODEL: config.model ?? '',
      REPORT_FILE: reportPath,
    };
    const command = config.with?.command ?? runTests;
    const result = await runShell(command, { ...task, variables, stdin: prompt });
    const report = existsSync(reportPath) ? readReported(reportPath, validateEvalObserved) : {};
    const seen: Omit<AgentResult, 'ending'> = {
      answer: result.stdout,
      transcript: [{ role: 'user', text: prompt }, ...printed(result, 'assistant', mask)],
      observed: { ...(typeof report === 'object' && report), exitCode: result.exitCode ?? undefined },
    };
    if (result.ending === 'timeout') return { ...seen, ending: 'timeout' };
    const fault =
      (!fits && /\$\{?PROMPT\b/.test(command) && 'The prompt does not fit in $PROMPT. Read it from stdin.') ||
      (result.signal && `The agent's command was ended by ${result.signal}.`) ||
      (result.truncated && `The agent's output was not kept whole. ${overflowReason}`) ||
      (couldNotStart(command, result, task) &&
        `The agent's command could not start. ${lastWords(result.stderr, mask)}`) ||
      (typeof report === 'string' && `The agent's $REPORT_FILE cannot be used. ${report}`);
    return fault
      ? { ...seen, ending: 'error', diagnostic: diagnostic('AB9007', fault.trim()) }
      : { ...seen, ending: 'completed' };
  },
};
