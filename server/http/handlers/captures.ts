import type { Services } from '../services.ts';

export function captureHandlers(_services: Services): object {
  return {};
}
