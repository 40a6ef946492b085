import type { Handlers } from '../../../generated/handlers.ts';
import type { Services } from './services.ts';

export function receiptHandlers({ receipts }: Services): Pick<Handlers, 'postReceipt'> {
  return {
    postReceipt({ body }) {
      receipts.accept(body);
      return { status: 204 };
    },
  };
}
