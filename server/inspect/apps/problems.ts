import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { ProtocolSession } from '../protocol/types.ts';
import { describeError, placeInSource } from './failures.ts';
import type { AppResource } from './resource.ts';

const maxProblems = 20;
const handshakeMs = 5000;

/** What has gone wrong in one App. Each problem is told once, to its page and to the log. */
interface Problems {
  add(problem: Diagnostic): void;
  /** Takes a report of the error watcher. False when there is no room for it. */
  addError(report: unknown): boolean;
  awaitHandshake(): void;
  stopWaiting(hasShakenHands: boolean): void;
}

export function createProblems(
  session: ProtocolSession,
  resource: AppResource,
  reporter: Reporter,
  onChange: (problems: Diagnostic[]) => void,
): Problems {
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

  function onSilence(): void {
    // An error at the start says more than the silence that follows it.
    if (problems.some(({ severity }) => severity === 'error')) return;
    const message = `The App ${resource.uri} has not finished its handshake in ${handshakeMs / 1000} s, so it gets no input and no result.`;
    add(diagnostic('AB8285', message, placeInSource(session.lease, resource.html, [])));
  }

  return {
    add,
    addError(report) {
      const key = JSON.stringify(report);
      if (heard.has(key)) return true;
      if (problems.length >= maxProblems) return false;
      heard.add(key);
      add(describeError(session.lease, resource, report));
      return true;
    },
    awaitHandshake() {
      clearTimeout(timer);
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
