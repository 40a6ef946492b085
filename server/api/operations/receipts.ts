import { Answer, type ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function receiptHandlers({ receipts, captures }: Services): ServerHandlers<'Receipts'> {
  return {
    postReceipt: ({ body }) => receipts.accept(body),
    listCaptures: ({ query }) => captures.list(query.routeId),
    getCapture: ({ params }) => captures.get(params.executionId),
    async replayCapture({ params, body }) {
      const { running, finished } = await captures.replay(params.executionId, body.epoch);
      if (body.stream) return new Answer(202, { invocation: running });
      return { invocation: await finished };
    },
  };
}
