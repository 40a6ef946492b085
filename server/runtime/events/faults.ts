import { isObject } from '../../base/json.ts';
import { Timeout } from '../request/scope.ts';
import type { RequestScope } from '../request/types.ts';
import { type EventOptions, type EventResult, guardFailure } from './contract.ts';

export function refuseExit(scope: RequestScope, code: unknown): never {
  const error = new Error(`process.exit(${code ?? ''}) was called. Return an answer instead.`);
  scope.abort(error);
  throw error;
}

/** Makes a failure of the request out of what would end the process. Gives the function that undoes this. */
export function catchFaults(scope: RequestScope, { guard, isShared }: EventOptions): () => void {
  const { exit } = process;
  process.on('uncaughtException', scope.abort);
  // A guard that exited with 0 would pass for one that had nothing against the call.
  if (guard || isShared) process.exit = (code) => refuseExit(scope, code);
  return () => {
    process.off('uncaughtException', scope.abort);
    process.exit = exit;
  };
}

const workKey = 'agent-bundle.timed-work';

/** Runs work, and stops it in time even in a loop that lets no timer fire. What follows an `await` is out of reach. */
export function interruptAfter(timeout: number, work: () => unknown): unknown {
  Reflect.set(globalThis, Symbol.for(workKey), work);
  try {
    const { runInThisContext } = process.getBuiltinModule('node:vm');
    return runInThisContext(`globalThis[Symbol.for('${workKey}')]()`, { timeout, displayErrors: false });
  } catch (error) {
    throw isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Timeout(timeout) : error;
  }
}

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
  const reason = `The plugin "${plugin.name}" ${guardFailure} Its hook ${routeId} ${fault}`;
  return { ...result, refusal: { outcome: 'deny', reason } };
}
