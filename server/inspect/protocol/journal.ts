import type {
  McpSessionEntry,
  McpSessionEvent,
  McpSessionMessage,
  ReplayGap,
} from '../../../generated/types.ts';
import { serializedBytes } from '../../base/diagnostics/json.ts';
import { fields } from '../../base/json.ts';
import { cancellation } from '../../base/jsonrpc/frames.ts';
import { type BoundedLog, createBoundedLog, replayGap } from '../../base/trace/bounded-log.ts';
import type { FrameTrace } from '../../invoke/mcp/frame-trace.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import type { Tap } from './transport.ts';

/** A session's own record, payloads included. Its tap also gives Trace an entry for each frame, without them. */
export interface Journal {
  readonly log: BoundedLog<McpSessionEntry, ReplayGap>;
  readonly tap: Tap;
  record(event: McpSessionEvent): void;
  /** The end of what the server has written to stderr since this was last asked. */
  takeStderr(): string;
  /** Ends after the entry that says that the session is closed. */
  follow(after: number, signal: AbortSignal): AsyncGenerator<McpSessionMessage, void>;
}

const limits = { count: 4096, bytes: 4 * 2 ** 20 };
const maxEntryBytes = 256 * 1024;
const stderrTailCharacters = 2000;

export function createJournal(trace: FrameTrace, lease: EpochLease): Journal {
  const log = createBoundedLog<McpSessionEntry, ReplayGap>(limits, replayGap);
  let stderr = '';

  function record(event: McpSessionEvent): void {
    log.append((sequence) => ({ sequence, occurredAt: new Date().toISOString(), ...event }));
  }

  const tap: Tap = {
    frame(sender, frame) {
      const { jsonrpc, id, method, params } = frame;
      const direction = sender === 'client' ? 'sent' : 'received';
      const bytes = serializedBytes(frame);
      trace.frame(sender, frame, lease);
      if (bytes > maxEntryBytes) {
        record({ kind: 'frame', direction, message: { jsonrpc, id, method }, omittedBytes: bytes });
        return;
      }
      record({ kind: 'frame', direction, message: { ...frame } });
      if (method !== 'notifications/message') return;
      const { level, logger, data = null } = fields(params);
      record({ kind: 'logging', level: String(level), data, ...(typeof logger === 'string' && { logger }) });
    },
    output(kind, text) {
      record({ kind, text: text.slice(0, maxEntryBytes) });
      if (kind !== 'stderr') return;
      stderr = (stderr + text).slice(-stderrTailCharacters);
      trace.stderr(text, lease);
    },
    abandoned: (id) => trace.frame('client', cancellation(id), lease),
  };

  return {
    log,
    tap,
    record,
    takeStderr() {
      const tail = stderr.replaceAll(`${lease.root}/`, '').trim();
      stderr = '';
      return tail;
    },
    async *follow(after, signal) {
      for await (const message of log.follow(after, signal)) {
        yield message;
        if ('session' in message && message.session.connection.state === 'closed') {
          yield { type: 'end' };
          return;
        }
      }
    },
  };
}
