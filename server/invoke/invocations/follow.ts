import type { Recorder } from '../../base/trace/recorder.ts';
import type { Invocations } from './service.ts';

interface Deps {
  readonly recorder: Recorder;
  readonly invocations: Invocations;
}

/** Lists each epoch's stdio servers once it is published. */
export function followEpochs({ recorder, invocations }: Deps): { close(): Promise<void> } {
  const closing = new AbortController();
  async function follow(): Promise<void> {
    for await (const { type } of recorder.events.follow(0, closing.signal))
      if (type === 'artifact.available' || type === 'replay.gap') invocations.listings.refresh();
  }
  const following = follow();
  return {
    close() {
      closing.abort();
      return following;
    },
  };
}
