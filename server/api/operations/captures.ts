import type { Handlers } from '../../../generated/handlers.ts';
import type { Services } from './services.ts';

type CaptureHandlers = Pick<Handlers, 'listCaptures' | 'getCapture' | 'replayCapture'>;

export function captureHandlers({ captures }: Services): CaptureHandlers {
  return {
    listCaptures: ({ query }) => ({ status: 200, body: captures.list(query.routeId) }),
    getCapture: ({ params }) => ({ status: 200, body: captures.get(params.executionId) }),
    async replayCapture({ params, body }) {
      const { running, finished } = await captures.replay(params.executionId, body.epoch);
      if (body.stream) return { status: 202, body: { invocation: running } };
      return { status: 200, body: { invocation: await finished } };
    },
  };
}
