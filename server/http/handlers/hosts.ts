import type { Services } from '../services.ts';

export function hostHandlers(_services: Services): object {
  return {};
}
