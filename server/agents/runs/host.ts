import { join } from 'node:path';
import type { EvalAgentConfig, EvalTranscriptEntry, Host } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Trial, TrialHost, TrialLaunch } from '../../hosts/contract/runs.ts';
import { getHost } from '../../hosts/index.ts';
import { jsonLines } from '../../hosts/shared/stream-fields.ts';
import { withoutPythonCaches } from '../../plugin/hooks/launch.ts';
import { findHost, hostVersion } from '../../ship/installs/host-command.ts';
import { attach } from './attach.ts';
import { hookEntries, readHooks } from './hook-evidence.ts';
import { environmentOf, inheritedEnvironment, lastWords, overflowReason, runHostProcess } from './process.ts';
import type { AgentAdapter, AgentResult, AgentTask } from './types.ts';

const maxEntryLength = 64 * 1024;
/** For attaching the plugin. It does not count against the task's own timeout. */
const setUpMs = 120_000;

const receiptsPath = (privateDir: string): string => join(privateDir, 'receipts.jsonl');

function commandFor(label: string, host: TrialHost, config: EvalAgentConfig): string {
  const { executable } = host.program;
  const command = findHost(host.program, process.env);
  if (!command)
    throw new DiagnosticError('AB9040', `${label} was not found: there is no ${executable} on PATH.`);
  host.check(config.with?.allowTools ?? [], process.env);
  return command;
}

async function play(label: string, task: AgentTask, trial: Trial, launch: TrialLaunch): Promise<AgentResult> {
  const { workspace, prompt, timeoutMs, signal, mask } = task;
  const { ending, exitCode, stdout, stderr } = await runHostProcess({
    command: trial.command,
    args: launch.args,
    env: launch.env,
    cwd: workspace,
    stdin: prompt,
    timeoutMs,
    signal,
  });
  mask.add(launch.secrets?.() ?? []);
  const { answer, transcript, observed, completed, failure } = launch.read(jsonLines(stdout));
  const hooks = readHooks(receiptsPath(task.privateDir), trial.plugin);
  const skills = [...new Set(observed.skills?.map((name) => trial.plugin?.skills.get(name) ?? name))];
  const printed = stderr.trim();
  const entries: EvalTranscriptEntry[] = [
    { role: 'user', text: prompt },
    ...transcript,
    ...hookEntries(hooks),
    ...(printed ? [{ role: 'system', name: 'stderr', text: printed } as const] : []),
  ];
  const seen = {
    answer,
    transcript: entries.map((entry) => ({ ...entry, text: mask.cut(entry.text, maxEntryLength) })),
    observed: { ...observed, skills, hooks, exitCode: exitCode ?? undefined },
  };
  if (ending === 'timeout') return { ...seen, ending };
  if (completed && exitCode === 0) return { ...seen, ending: 'completed' };
  const reason = ending === 'overflow' ? overflowReason : failure || lastWords(printed, mask, 1000);
  const message = `${label} did not finish its turn. ${reason}`.trim();
  return { ...seen, ending: 'error', diagnostic: diagnostic('AB9042', message) };
}

/** Runs the user's installed, signed-in host for one turn. */
export async function hostAgent(name: Host): Promise<AgentAdapter> {
  const { label, runs } = getHost(name);
  const host = await runs?.();
  if (!host) throw new Error(`The spec offers the adapter ${name}, and that host has no runs.`);
  return {
    check: (config) => commandFor(label, host, config),
    async hostVersion() {
      const command = findHost(host.program, process.env);
      return command && hostVersion(host.program, command, inheritedEnvironment());
    },
    async run(task) {
      const { config, plugin, privateDir, purpose } = task;
      const trial: Trial = {
        ...task,
        command: commandFor(label, host, config),
        env: environmentOf(task, {
          ...task.variables,
          ...withoutPythonCaches,
          AGENT_BUNDLE_EVAL_RECEIPTS: receiptsPath(privateDir),
        }),
        model: config.model,
        allowTools: purpose === 'judge' ? [] : (config.with?.allowTools ?? []),
        plugin: plugin && (await attach(plugin, name, privateDir)),
        signal: AbortSignal.any([task.signal, AbortSignal.timeout(setUpMs)]),
      };
      return host.open(trial, (launch) => play(label, task, trial, launch));
    },
  };
}
