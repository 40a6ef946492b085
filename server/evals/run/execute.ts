import type { EvalAgentConfig, EvalExecution, EvalSlot } from '../../../generated/types.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { agentFailure, runAgent, timeoutOf } from '../agents/index.ts';
import { runShell } from '../agents/shell.ts';
import type { AgentResult, AgentTask } from '../agents/types.ts';
import type { EvalCase } from '../source/types.ts';
import { newJobId } from '../store/jobs.ts';
import { writeFileInto } from '../store/objects.ts';
import { format } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Bench, Place } from './bench.ts';
import { keepWorkspace } from './workspace.ts';

/** What the making and the grading of one sample share. */
export interface SampleContext extends Pick<AgentTask, 'signal' | 'maxCostUsd'> {
  readonly runId: string;
  readonly store: Store;
  readonly bench: Bench;
  readonly slot: EvalSlot;
  readonly found: EvalCase;
}

const startingFolder = 'files/';

async function prepare(context: SampleContext, config: EvalAgentConfig, place: Place): Promise<AgentTask> {
  const { bench, slot, found, signal, maxCostUsd } = context;
  for (const file of found.files.filter(({ path }) => path.startsWith(startingFolder)))
    writeFileInto(place.workspace, { ...file, path: file.path.slice(startingFolder.length) });
  const subject = await bench.subject(slot.version);
  const task: AgentTask = {
    ...place,
    purpose: 'sample',
    config,
    subject,
    signal,
    maxCostUsd,
    prompt: found.prompt,
    includedSkills: bench.includedSkills,
    variables: bench.variables(place, found.id, slot.index, subject),
    timeoutMs: timeoutOf(config, found.timeoutSeconds),
  };
  const setup = found.setup === undefined ? undefined : await runShell(found.setup, task);
  if (!setup || setup.exitCode === 0) return task;
  const message = `The setup of ${found.id} ended with ${setup.exitCode ?? setup.ending}. ${setup.stderr.slice(-1000)}`;
  throw new DiagnosticError('AB8081', message.trim(), { sourcePath: found.sourcePath });
}

export function execute(
  context: SampleContext,
  config: EvalAgentConfig,
  key: string,
): Promise<EvalExecution> {
  const { runId, store, bench, slot, signal } = context;
  return bench.use(async (place) => {
    const startedAt = new Date().toISOString();
    let durationMs = 0;
    const result: AgentResult = await prepare(context, config, place).then(async (task) => {
      const start = performance.now();
      return runAgent(task).finally(() => {
        durationMs = Math.round(performance.now() - start);
      });
    }, agentFailure);
    signal.throwIfAborted();
    const kept = keepWorkspace(store.objects, place.workspace);
    return store.executions.add({
      format,
      kind: 'execution',
      id: newJobId(key),
      key,
      runId,
      slot,
      startedAt,
      durationMs,
      ...result,
      ...kept,
    });
  });
}
