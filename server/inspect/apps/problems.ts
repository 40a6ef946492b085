import type { Diagnostic } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { failuresOf, handshakeMs } from './failures.ts';
import type { BindingOptions } from './types.ts';

const maxProblems = 20;

/** What has gone wrong in one App. Each problem is told once, to its page and to the log. */
interface Problems {
  add(problem: Diagnostic): void;
  /** Takes a report of the error watcher. False when there is no room for it. */
  addError(report: unknown): boolean;
  awaitHandshake(): void;
  stopWaiting(hasShakenHands: boolean): void;
}

export function createProblems(
  { session, resource }: BindingOptions,
  reporter: Reporter,
  onChange: (problems: Diagnostic[]) => void,
): Problems {
  const failures = failuresOf(session, resource);
  /** An App may throw the same error on every frame that it draws. */
  const heard = new Set<string>();
  let problems: Diagnostic[] = [];
  let timer: NodeJS.Timeout | undefined;

  function add(problem: Diagnostic): void {
    if (problems.length >= maxProblems) return;
    problems = [...problems, problem];
    onChange(problems);
    const { code, severity, message, sourcePath, line } = problem;
    const place = [sourcePath, line].filter(Boolean).join(':');
    reporter.log({
      producer: 'mcp',
      kind: 'app.fault',
      level: severity,
      // Trace shows the summary, and an error's message may hold the App's data.
      summary: `${code} in the App ${resource.uri}${place && `, at ${place}`}`,
      context: { mcpSessionId: session.id, epochId: session.lease.epoch.id },
      details: { message },
    });
  }

  return {
    add,
    addError(report) {
      const key = JSON.stringify(report);
      if (heard.has(key)) return true;
      if (problems.length >= maxProblems) return false;
      heard.add(key);
      add(failures.ofError(report));
      return true;
    },
    awaitHandshake() {
      clearTimeout(timer);
      // An error at the start says more than the silence that follows it.
      const onSilence = (): void => {
        if (!problems.some(({ severity }) => severity === 'error')) add(failures.ofHandshake());
      };
      timer = setTimeout(onSilence, handshakeMs).unref();
    },
    stopWaiting(hasShakenHands) {
      clearTimeout(timer);
      const rest = problems.filter(({ code }) => code !== 'AB8285');
      if (!hasShakenHands || rest.length === problems.length) return;
      problems = rest;
      onChange(problems);
    },
  };
}
