import type { Services } from '../services.ts';

export function sessionHandlers(_services: Services): object {
  return {};
}
