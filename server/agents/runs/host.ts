import { join } from 'node:path';
import type { EvalAgentConfig, Host, RunEvent } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { longestTimerMs } from '../../base/processes/clock.ts';
import type { Driver, Run, Trial, TrialHost, TrialLaunch, TrialPlugin } from '../../hosts/contract/runs.ts';
import { getHost } from '../../hosts/index.ts';
import { withoutPythonCaches } from '../../plugin/hooks/launch.ts';
import { findHost, hostVersion } from '../../ship/installs/host-command.ts';
import { attach } from './attach.ts';
import { readHooks } from './hook-evidence.ts';
import { lastAnswer, mcpCalls, toolUses, totalUsage } from './observed.ts';
import { environmentOf, inheritedEnvironment, lastWords, maxOutputBytes } from './process.ts';
import { Recorder } from './recorder.ts';
import type { AgentAdapter, AgentResult, AgentTask } from './types.ts';

/** For attaching the plugin. It does not count against the task's own timeout. */
const setUpMs = 120_000;
/** For a host that has run out of time to say what it has spent. */
const lastWordMs = 2000;

interface Program {
  readonly label: string;
  readonly driver: Driver;
  readonly command: string;
}

const receiptsPath = (privateDir: string): string => join(privateDir, 'receipts.jsonl');

function commandFor(label: string, { program }: Driver, host: TrialHost, config: EvalAgentConfig): string {
  const { executable } = program;
  const command = findHost(program, process.env);
  if (!command)
    throw new DiagnosticError('AB9040', `${label} was not found: there is no ${executable} on PATH.`);
  host.check(config.with?.allowTools ?? [], process.env);
  return command;
}

const isPrompt = (event: RunEvent): boolean => event.type === 'message' && event.role === 'user';

/** Reads a run of one turn to its last event. The task's clock starts with the prompt. */
async function follow(
  run: Run,
  task: AgentTask,
  kill: () => void,
  take: (event: RunEvent) => void,
): Promise<boolean> {
  let isLate = false;
  let clock = setTimeout(kill, setUpMs);
  function expire(): void {
    isLate = true;
    clock = setTimeout(kill, lastWordMs);
    void run.close();
  }
  try {
    run.send({ type: 'prompt', text: task.prompt });
    for await (const event of run.events) {
      take(event);
      if (event.type === 'question') run.send({ type: 'answer', question: event.id, allow: false });
      if (!isPrompt(event) && (event.type !== 'end' || isLate)) continue;
      clearTimeout(clock);
      if (isPrompt(event)) clock = setTimeout(expire, Math.min(task.timeoutMs, longestTimerMs));
      else void run.close();
    }
  } finally {
    clearTimeout(clock);
    kill();
  }
  return isLate;
}

async function play(
  { label, driver, command }: Program,
  task: AgentTask,
  plugin: TrialPlugin | undefined,
  launch: TrialLaunch,
): Promise<AgentResult> {
  const { mask } = task;
  const recorder = new Recorder(mask, task.sink);
  const stop = new AbortController();
  // Assertions are held against these, which are not cut.
  const events: RunEvent[] = [];
  const learnSecrets = (): void => mask.add(launch.secrets?.() ?? []);
  learnSecrets();
  const run = driver.start({
    ...launch.spec,
    command,
    cwd: task.workspace,
    model: task.config.model,
    isUnattended: true,
    maxOutputBytes,
    signal: AbortSignal.any([task.signal, stop.signal]),
    onStderr: (text) => recorder.print('stderr', 'system', text),
  });
  const isLate = await follow(
    run,
    task,
    () => stop.abort(),
    (event) => {
      events.push(event);
      // The sign-in may have changed since the start, and a command may have printed it.
      if (event.type === 'tool-result' || event.type === 'end') learnSecrets();
      if (event.type !== 'end' || event.of === 'turn') recorder.add(event);
    },
  );

  const ends = events.filter((event) => event.type === 'end');
  const { exitCode, session } = ends.at(-1) ?? {};
  const hooks = readHooks(receiptsPath(task.privateDir), plugin);
  if (hooks.reason)
    recorder.add({
      type: 'message',
      role: 'system',
      text: `The plugin's hooks did not run. ${hooks.reason}`,
      isError: true,
    });
  const stderr = recorder.closeStreams().get('stderr') ?? '';
  for (const end of ends.slice(-1)) recorder.add(end);
  const uses = toolUses(events);
  const seen = {
    answer: lastAnswer(events),
    events: recorder.events,
    observed: {
      mcpCalls: mcpCalls(uses, launch.serverOf),
      skills: [...new Set(launch.skills(events, uses).map((name) => plugin?.skills.get(name) ?? name))],
      usage: totalUsage(events),
      model: session?.model,
      hostVersion: session?.hostVersion,
      hooks,
      exitCode: isLate ? undefined : exitCode,
    },
  };
  if (isLate) return { ...seen, ending: 'timeout' };
  const failure = ends.find(({ status }) => status !== 'completed');
  const isStuck = failure?.status === 'cancelled' && !events.some(isPrompt);
  const fault = isStuck
    ? `It was not ready for the prompt after ${setUpMs / 1000} seconds.`
    : launch.fault(failure?.reason);
  if (!failure && !fault && exitCode === 0) return { ...seen, ending: 'completed' };
  // A host that died has left its reason on stderr.
  const printed = failure && ends.at(-1)?.status === 'completed' ? '' : lastWords(stderr, mask, 1000);
  const message = [`${label} did not finish its turn.`, ...(fault ? [fault] : [failure?.reason, printed])];
  return { ...seen, ending: 'error', diagnostic: diagnostic('AB9042', message.filter(Boolean).join(' ')) };
}

/** Runs the user's installed, signed-in host for one turn. */
export async function hostAgent(name: Host): Promise<AgentAdapter> {
  const { label, runs, trials } = getHost(name);
  const [driver, host] = await Promise.all([runs?.(), trials?.()]);
  if (!driver || !host) throw new Error(`The spec offers the adapter ${name}, and that host has no runs.`);
  return {
    check: (config) => commandFor(label, driver, host, config),
    async hostVersion() {
      const command = findHost(driver.program, process.env);
      return command && hostVersion(driver.program, command, inheritedEnvironment());
    },
    async run(task) {
      const { config, plugin, privateDir, purpose } = task;
      const program = { label, driver, command: commandFor(label, driver, host, config) };
      const trial: Trial = {
        ...task,
        env: environmentOf(task, {
          ...task.variables,
          ...withoutPythonCaches,
          AGENT_BUNDLE_EVAL_RECEIPTS: receiptsPath(privateDir),
        }),
        allowTools: purpose === 'judge' ? [] : (config.with?.allowTools ?? []),
        plugin: plugin && (await attach(plugin, name, privateDir)),
      };
      return host.open(trial, (launch) => play(program, task, trial.plugin, launch));
    },
  };
}
