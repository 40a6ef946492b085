import { type EntryObserver, entryObserver, observedInvocationId } from '../entry-observer.ts';
import { messageOf } from '../errors.ts';
import { available, newInvocation, type RequestFacts, unavailable } from '../request/context.ts';
import type { PluginOptions } from '../worker-contract.ts';
import { exitCodes } from './contract.ts';

/** How long a stopped route has to tidy up. A second signal does not cut that short, since npm repeats a Ctrl-C. */
const graceMs = 2000;

/** One run of a bin or a script, from its start to its exit. */
export interface CommandProcess {
  readonly signal: AbortSignal;
  readonly observe: EntryObserver | undefined;
  facts(routeId: string, surface: 'cli' | 'script'): RequestFacts;
  /** Sets the exit code, unless a signal already has. */
  settle(exitCode: number): void;
  /** Also ends the process once its output is written, whatever timers or sockets a route left open. */
  exit(exitCode: number): void;
}

function workingFolder(): RequestFacts['workspace'] {
  try {
    return available('cwd', { root: process.cwd() });
  } catch {
    return unavailable('The working folder no longer exists.');
  }
}

export function openProcess(options: PluginOptions): CommandProcess {
  const { stdout, stderr } = process;
  const { root } = options;
  const observe = entryObserver();
  const cancellation = new AbortController();
  let isSettled = false;

  function stop(exitCode: number): void {
    if (cancellation.signal.aborted) return;
    process.exitCode = exitCode;
    setTimeout(() => process.exit(exitCode), graceMs).unref();
    cancellation.abort();
  }

  function settle(exitCode: number): void {
    isSettled = true;
    if (!cancellation.signal.aborted) process.exitCode = exitCode;
  }

  for (const name of ['SIGINT', 'SIGTERM'] as const) process.on(name, () => stop(exitCodes[name]));
  stderr.on('error', () => {});
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      stderr.write(`error: ${error.message}\n`);
      stop(exitCodes.failure);
    } else stop(isSettled ? Number(process.exitCode) : exitCodes.SIGPIPE);
  });
  if (observe) {
    process.on('uncaughtExceptionMonitor', (error) => {
      if (process.listenerCount('uncaughtException') > 0) return;
      observe({ type: 'uncaught', message: messageOf(error), stack: error?.stack });
    });
  }

  return {
    signal: cancellation.signal,
    observe,
    settle,
    exit(exitCode) {
      settle(exitCode);
      if (cancellation.signal.aborted) return;
      // The extra turn lets a failed write report its error first.
      stdout.write('', () => stderr.write('', () => setImmediate(() => process.exit())));
    },
    facts: (routeId, surface) => ({
      invocation: newInvocation(surface, routeId, observedInvocationId()),
      host: unavailable('A command line does not say which host started it.'),
      session: unavailable('A command line names no session.'),
      workspace: workingFolder(),
      plugin: available('artifact', { ...options.plugin, root }),
      lineage: unavailable('A command line names no subagent.'),
      terminal: available(
        'stdout',
        stdout.isTTY ? { isTTY: true, columns: stdout.columns } : { isTTY: false },
      ),
    }),
  };
}
