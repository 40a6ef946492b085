import { createParser } from 'eventsource-parser';
import type { ReplayGap, TraceGap } from '../generated/types.ts';

/** Takes text as it arrives, and gives the frames that it completes. */
type Splitter = (text: string) => string[];

function eventSplitter(): Splitter {
  const frames: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => frames.push(data) });
  return (text) => {
    parser.feed(text);
    return frames.splice(0);
  };
}

function lineSplitter(): Splitter {
  let unfinished = '';
  return (text) => {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    return lines.filter((line) => line.trim() !== '');
  };
}

/** The whole frames of an SSE or NDJSON body, until it ends or breaks. A frame that was cut short is dropped. */
export async function* readFrames(
  type: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, void> {
  const split = type.startsWith('text/event-stream') ? eventSplitter() : lineSplitter();
  const decoder = new TextDecoder();
  try {
    for await (const chunk of chunks) yield* split(decoder.decode(chunk, { stream: true }));
  } catch {
    // The reader resumes from its cursor, whether the body broke or ended.
  }
}

/** Safari cannot iterate a stream. */
export async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array, void> {
  if (!body) return;
  const reader = body.getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

type Position = Partial<Pick<ReplayGap, 'latestDroppedSequence'> & Pick<TraceGap, 'firstAvailableSequence'>>;

/** A gap moves the cursor too, or it would be reported again after each reconnection. */
export function cursorAfter(message: Position & { sequence?: number }): number | undefined {
  const { sequence, latestDroppedSequence, firstAvailableSequence } = message;
  return sequence ?? latestDroppedSequence ?? (firstAvailableSequence && firstAvailableSequence - 1);
}
