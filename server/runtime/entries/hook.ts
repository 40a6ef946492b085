import { type EntryObserver, entryObserver } from '../entry-observer.ts';
import { messageOf } from '../errors.ts';
import type { EventOptions, EventResult } from '../events/contract.ts';
import { readEnvelope, sealOutcome, writeAll } from '../events/descriptors.ts';
import { findEndpoint } from '../events/endpoint.ts';
import { guarded } from '../events/faults.ts';
import { outputOf } from '../events/output.ts';
import { type HookWatch, watchHook } from '../events/receipt.ts';
import { runEvent } from '../events/run-event.ts';
import { divertChildren, divertWrites } from '../reserve-stdout.ts';

async function answerStdin(
  options: EventOptions,
  watch?: HookWatch,
  observe?: EntryObserver,
): Promise<EventResult> {
  let input: unknown;
  try {
    input = readEnvelope();
  } catch (error) {
    const message = `The envelope cannot be read. ${messageOf(error)}`;
    return { failure: { kind: 'invalid-input', message } };
  }
  watch?.received(input);
  return runEvent(options, input, (observation) => {
    // Any provider may start a process, but only a hook that asks for one should pay for that.
    if (observation.type === 'kernel' && observation.event.kind === 'providers.start') divertChildren();
    if (observation.type === 'kernel') watch?.step(observation.event);
    observe?.(observation);
  });
}

/** The whole life of a hook's process. */
export async function serveHook(options: EventOptions): Promise<void> {
  const observe = entryObserver();
  // An invocation from the Workbench is in the trace already.
  const watch = observe ? undefined : watchHook(options, findEndpoint());
  divertWrites();
  if (options.startsProcesses) divertChildren();
  const result = guarded(options, await answerStdin(options, watch, observe));
  const { stdout, stderr, exitCode } = outputOf(options, result);
  writeAll(1, stdout);
  writeAll(2, stderr);
  // The host has its answer. Whatever reports on the run belongs here, where it cannot change that.
  observe?.({ type: 'event-result', ...result });
  if (watch) {
    sealOutcome(exitCode);
    await watch.report(result);
  }
  // A timer or socket that the handler left open would keep the host waiting.
  process.exit(exitCode);
}
