import type { Services } from '../services.ts';

export function documentHandlers(_services: Services): object {
  return {};
}
