import { EventEmitter, once } from 'node:events';
import type {
  AgentDocument,
  Invocation,
  InvocationMessage,
  KernelEvent,
  OpenQuestion,
  RenderEvent,
} from '../../../generated/types.ts';
import { serializedBytes } from '../../base/diagnostics/json.ts';

type RenderMessage = Extract<InvocationMessage, { type: 'render' }>;
type TraceMessage = Extract<InvocationMessage, { type: 'trace' }>;
type QuestionMessage = Extract<InvocationMessage, { type: 'question' }>;

/** One invocation's events. The stream and the finished invocation both read this, so they keep the same window. */
export interface History {
  render(event: RenderEvent): void;
  /** False when the invocation has had its share of kernel events. */
  trace(event: KernelEvent): boolean;
  /** The question that the run waits on, or none. Only the latest word on that is kept. */
  ask(open?: OpenQuestion): void;
  retained(): Pick<Invocation, 'events' | 'trace' | 'document' | 'retention'>;
  end(invocation: Invocation): void;
  stream(after: number, signal: AbortSignal): AsyncIterable<InvocationMessage>;
}

const windowEvents = 256;
const windowBytes = 2 * 1024 * 1024;
const maxKernelEvents = 256;

export function createHistory(): History {
  const window: { message: RenderMessage; bytes: number }[] = [];
  const kernel: TraceMessage[] = [];
  const retention = { producedEvents: 0, evictedEvents: 0, evictedBytes: 0, retainedBytes: 0 };
  const changes = new EventEmitter().setMaxListeners(0);
  let sequence = 0;
  let newest: { message: RenderMessage; document: AgentDocument } | undefined;
  /** A reader whose cursor is this far has been told of the eviction, and has lost nothing since. */
  let toldThrough = Number.POSITIVE_INFINITY;
  let asking: QuestionMessage | undefined;
  let final: Invocation | undefined;

  function evict(): void {
    while (window.length > windowEvents || retention.retainedBytes > windowBytes) {
      const index = window[0]?.message === newest?.message ? 1 : 0;
      const [oldest] = index < window.length - 1 ? window.splice(index, 1) : [];
      if (!oldest) return;
      toldThrough = retention.evictedEvents === 0 ? sequence : Math.max(toldThrough, oldest.message.sequence);
      retention.evictedEvents += 1;
      retention.evictedBytes += oldest.bytes;
      retention.retainedBytes -= oldest.bytes;
    }
  }

  function next(cursor: number): RenderMessage | TraceMessage | QuestionMessage | undefined {
    const render = window.find(({ message }) => message.sequence > cursor)?.message;
    const trace = kernel.find((message) => message.sequence > cursor);
    const question = asking && asking.sequence > cursor ? asking : undefined;
    return [render, trace, question].flatMap((each) => each ?? []).sort((a, b) => a.sequence - b.sequence)[0];
  }

  return {
    render(event) {
      const message: RenderMessage = { type: 'render', sequence: ++sequence, event };
      const bytes = serializedBytes(event);
      window.push({ message, bytes });
      if (event.type !== 'progress' && event.type !== 'error') newest = { message, document: event.document };
      retention.producedEvents += 1;
      retention.retainedBytes += bytes;
      evict();
      changes.emit('change');
    },
    trace(event) {
      if (kernel.length === maxKernelEvents) return false;
      kernel.push({ type: 'trace', sequence: ++sequence, event });
      changes.emit('change');
      return true;
    },
    ask(open) {
      asking = { type: 'question', sequence: ++sequence, ...(open && { open }) };
      changes.emit('change');
    },
    retained() {
      return {
        events: window.map(({ message }) => message.event),
        ...(newest && { document: newest.document }),
        ...(kernel.length > 0 && { trace: kernel.map(({ event }) => event) }),
        ...(retention.evictedEvents > 0 && { retention: { ...retention } }),
      };
    },
    end(invocation) {
      final = invocation;
      changes.emit('change');
    },
    // A reader holds only a cursor, so a slow one costs no memory.
    async *stream(after, signal) {
      let cursor = after;
      let told = after >= toldThrough;
      while (!signal.aborted) {
        const message = next(cursor);
        if (!told && retention.evictedEvents > 0) {
          told = true;
          yield { type: 'truncated' };
        } else if (message) {
          cursor = message.sequence;
          yield message;
        } else if (final) {
          yield { type: 'final', invocation: final };
          return;
        } else {
          await once(changes, 'change', { signal }).catch(() => {});
        }
      }
    },
  };
}
