import type { Services } from '../services.ts';

export function validationHandlers(_services: Services): object {
  return {};
}
