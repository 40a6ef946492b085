import type { AgentRun, AgentTools, InvocationRequest, Target } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import type { Services } from '../operations/services.ts';

const namedChoices = 20;

/** One call of a tool. */
export interface Call {
  readonly services: Services;
  /** Aborts when the client has left. */
  readonly signal: AbortSignal;
}

export type Tool<Name extends keyof AgentTools> = (
  input: AgentTools[Name]['input'],
  call: Call,
) => Promise<AgentTools[Name]['result']>;

/** A call that holds its epoch until it ends. */
export interface PinnedCall extends Call {
  readonly lease: EpochLease;
}

/** The one of `choices` that has this name. `missing` begins the refusal, as in "codex has no skill". */
export function choose<Choice>(
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
  name: string,
  missing: string,
): Choice {
  const found = choices.find((choice) => nameOf(choice) === name);
  if (found) return found;
  const names = choices.slice(0, namedChoices).map(nameOf);
  const more = choices.length > namedChoices ? ` and ${choices.length - namedChoices} more` : '';
  throw new DiagnosticError('AB8293', `${missing} ${JSON.stringify(name)}.`, {
    recovery: names.length > 0 ? `Choose from ${names.join(', ')}${more}.` : 'There is none to choose from.',
  });
}

async function leaseFor(call: Call, epoch: string | undefined): Promise<EpochLease> {
  const { project } = call.services;
  if (!epoch)
    return leaseCurrent(project, 'Fix what diagnostics_list reports, or name an `epoch` of artifacts_list.');
  const lease = project.lease(epoch);
  if (!lease) throw new DiagnosticError('AB8067', `The epoch ${epoch} is not retained.`);
  return lease;
}

/** Runs a tool on the epoch that its input names, or on the build of the source as it has been saved. */
export function pinned<Input extends { epoch?: string; target?: Target }, Result>(
  tool: (input: Input, call: PinnedCall) => Result | Promise<Result>,
): (input: Input, call: Call) => Promise<Result> {
  return async (input, call) => {
    const { epoch, target } = input;
    const lease = await leaseFor(call, epoch);
    try {
      if (target) choose(lease.manifest.projections, ({ host }) => host, target, 'The build has no target');
      return await tool(input, { ...call, lease });
    } finally {
      lease.release();
    }
  };
}

/** Runs a route as the Workbench does, so it shows in the history and in Trace. */
export async function run(
  request: InvocationRequest,
  { services, lease, signal }: PinnedCall,
  host?: Target,
): Promise<AgentRun> {
  const { invocations } = services;
  signal.throwIfAborted();
  const { running, finished } = await invocations.start(request, { epochId: lease.epoch.id, host });
  // It is refused only when the run has ended anyway.
  const cancel = (): void => void invocations.cancel(running.id).catch(() => {});
  if (signal.aborted) cancel();
  else signal.addEventListener('abort', cancel);
  const { id, routeId, epochId, status, outcome, workspace, projection, output, diagnostics } =
    await finished;
  return { id, routeId, epochId, status, outcome, workspace, projection, output, diagnostics };
}
