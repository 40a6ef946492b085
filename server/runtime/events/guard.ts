import type { EventOptions, EventResult } from './contract.ts';

const faults: Record<NonNullable<EventResult['failure']>['kind'], string> = {
  'invalid-input': 'could not read the event',
  'invalid-result': 'gave an illegal answer',
  load: 'could not be loaded',
  threw: 'threw',
  timeout: 'timed out',
};

/** A message may quote the whole input, and the model reads the reason. */
const maxMessageLength = 500;

/** A guard that has failed denies, unless its handler had done so already. */
export function guarded({ guard, plugin, routeId }: EventOptions, result: EventResult): EventResult {
  const { refusal, failure } = result;
  if (!guard || !failure || refusal?.outcome === 'deny') return result;
  const fault = `${faults[failure.kind]}: ${failure.message.slice(0, maxMessageLength)}`;
  const reason = `The plugin "${plugin.name}" could not check this, so it is refused. Its hook ${routeId} ${fault}`;
  return { ...result, refusal: { outcome: 'deny', reason } };
}
