import type { Services } from '../services.ts';

export function serverHandlers(_services: Services): object {
  return {};
}
