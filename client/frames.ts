import { createParser } from 'eventsource-parser';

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

/** The whole frames of an SSE or NDJSON response, until it ends or breaks. A frame that was cut short is dropped. */
export async function* readFrames({ body, headers }: Response): AsyncGenerator<string, void> {
  if (!body) return;
  const split = headers.get('content-type')?.startsWith('text/event-stream')
    ? eventSplitter()
    : lineSplitter();
  const decoder = new TextDecoder();
  // Safari cannot iterate a stream.
  const reader = body.getReader();
  try {
    for (;;) {
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk || chunk.done) return;
      yield* split(decoder.decode(chunk.value, { stream: true }));
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
