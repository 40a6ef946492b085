import type {
  Correlation,
  JsonObject,
  LogRecord,
  ProjectEvent,
  ReplayGap,
  TraceEntry,
  TraceGap,
} from '../../../generated/types.ts';
import { serializedBytes } from '../diagnostics/json.ts';
import { secretValues } from '../files/secrets.ts';
import { type BoundedLog, createBoundedLog, replayGap } from './bounded-log.ts';
import { createRedactor } from './redaction.ts';
import type { Reporter, TraceDraft } from './types.ts';

const kib = 1024;
const mib = 1024 * kib;

/** What one server process remembers. Services write through `reporter`; handlers read the logs. */
export interface Recorder {
  readonly reporter: Reporter;
  readonly events: BoundedLog<ProjectEvent, ReplayGap>;
  readonly trace: BoundedLog<TraceEntry, TraceGap>;
  readonly logs: BoundedLog<LogRecord, ReplayGap>;
}

function traceGap(after: number, firstAvailable: number): TraceGap {
  return {
    type: 'trace.gap',
    requestedAfterSequence: after,
    firstAvailableSequence: firstAvailable,
    droppedCount: firstAvailable - 1 - after,
  };
}

function clip(text: string, length: number): string {
  // Cutting between the halves of a surrogate pair would leave a broken character.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

function clipIds(correlation: Correlation): Correlation {
  return Object.fromEntries(
    Object.entries(correlation).flatMap(([key, id]) => (id === undefined ? [] : [[key, clip(id, 512)]])),
  );
}

function capDetails<Item extends { details?: JsonObject }>(item: Item, bytes: number): Item {
  return serializedBytes(item) <= bytes ? item : { ...item, details: { truncated: true } };
}

/** A route, an epoch or a host says where something happened, but not which activity it belongs to. */
function isCorrelated({ routeId: _route, epochId: _epoch, host: _host, ...ids }: Correlation): boolean {
  return Object.keys(ids).length > 0;
}

function traceEntryOf({ id, producer, kind, level, summary, context, occurredAt }: LogRecord): TraceDraft {
  return {
    source: 'log',
    kind: `log.${producer}.${kind}`,
    summary,
    correlation: context,
    occurredAt,
    ...((level === 'error' || level === 'warning') && { status: level }),
    href: `/advanced/logs?record=${id}`,
  };
}

export function createRecorder(projectRoot: string): Recorder {
  const events: Recorder['events'] = createBoundedLog({ count: 2048, bytes: 8 * mib }, replayGap);
  const trace: Recorder['trace'] = createBoundedLog({ count: 4096, bytes: 2 * mib }, traceGap);
  const logs: Recorder['logs'] = createBoundedLog({ count: 2048, bytes: 2 * mib }, replayGap);
  const secrets = new Set<string>();
  /** Each build reads the .env files again. A short value may be an ordinary word too. */
  function learnSecrets(): void {
    for (const value of secretValues(process.env, [projectRoot]).keys())
      if (value.length >= 8) secrets.add(value);
  }
  const redact = createRedactor(projectRoot, secrets);
  // A log record is the full account that a trace entry leads to.
  const redactLog = createRedactor(projectRoot, secrets, { keepStacks: true });
  const now = (): string => new Date().toISOString();
  // Ids stand in links, which outlive the server, and sequences start again from 1.
  const series = Date.now();

  const reporter: Reporter = {
    event(draft) {
      if (draft.type === 'build.started') learnSecrets();
      events.append((sequence) => ({ ...draft, sequence, occurredAt: now() }));
    },
    trace({ summary, correlation, details, occurredAt = now(), ...rest }) {
      const [firstLine = ''] = summary.trimStart().split(/[\r\n]/, 1);
      const content = {
        ...rest,
        summary: clip(redact.text(firstLine), 240),
        correlation: clipIds(correlation),
        ...(details && { details: redact.details(details) }),
      };
      trace.append((sequence) =>
        capDetails({ id: `trc_${series}${sequence}`, sequence, occurredAt, ...content }, 16 * kib),
      );
    },
    log({ summary, context = {}, details = {}, ...rest }) {
      const content = {
        ...rest,
        summary: clip(redactLog.text(summary), 4 * kib),
        context: clipIds(context),
        details: redactLog.details(details),
      };
      const record = logs.append((sequence) =>
        capDetails({ id: `log_${series}${sequence}`, sequence, occurredAt: now(), ...content }, 64 * kib),
      );
      if (isCorrelated(record.context)) reporter.trace(traceEntryOf(record));
    },
  };
  return { reporter, events, trace, logs };
}
