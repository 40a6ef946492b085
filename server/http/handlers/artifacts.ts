import type { Services } from '../services.ts';

export function artifactHandlers(_services: Services): object {
  return {};
}
