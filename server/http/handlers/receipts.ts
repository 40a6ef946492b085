import type { Services } from '../services.ts';

export function receiptHandlers(_services: Services): object {
  return {};
}
