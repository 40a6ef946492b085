import { validateAgentDocument } from '../../../../generated/validators/agent-document.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import type { InputIssue, McpAnswer, RouteFailure } from '../../../runtime/worker-contract.ts';
import { maxMessageDepth } from '../observations.ts';
import { placeOf, timedOut } from './process-failure.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

const maxIssues = 100;

const causes = {
  load: 'could not be loaded',
  threw: 'threw',
  'invalid-result': 'returned an invalid result',
};

export function isThrown(value: Record<string, unknown>): boolean {
  return typeof value.message === 'string' && (value.stack === undefined || typeof value.stack === 'string');
}

function isIssue(value: unknown): value is InputIssue {
  return isObject(value) && typeof value.pointer === 'string' && typeof value.message === 'string';
}

function isFailure(value: unknown): value is RouteFailure {
  if (!isObject(value) || typeof value.kind !== 'string') return false;
  if (value.kind === 'invalid-input') return Array.isArray(value.issues) && value.issues.every(isIssue);
  return value.kind === 'timeout' || (Object.hasOwn(causes, value.kind) && isThrown(value));
}

/** Whether a route's process gave its document and its failure, where it has them, in their proper shapes. */
export function isRouteReport(
  value: Record<string, unknown>,
): value is Record<string, unknown> & Pick<McpAnswer, 'document' | 'failure'> {
  const { document, failure } = value;
  return (
    (document === undefined || validateAgentDocument(document)) &&
    (failure === undefined || isFailure(failure))
  );
}

export function malformedAnswer(run: SurfaceRun): SurfaceResult {
  const message = `${run.route.id} gave an answer that is malformed or nested more than ${maxMessageDepth} deep.`;
  return { diagnostics: [diagnostic('AB8252', message, placeOf(run))] };
}

/** Only bad input leaves an outcome: it is the caller's mistake, and the route ran as it should. */
export function judgeFailure(run: SurfaceRun, failure: RouteFailure): SurfaceResult {
  switch (failure.kind) {
    case 'invalid-input': {
      const diagnostics = failure.issues
        .slice(0, maxIssues)
        .map(({ pointer, message }) =>
          diagnostic('AB8233', `${pointer.slice(1) || 'input'}: ${message}`, { pointer }),
        );
      const summary = diagnostics.map(({ message }) => message).join('\n');
      return { outcome: { kind: 'represented-error', summary }, diagnostics };
    }
    case 'timeout':
      return { diagnostics: [timedOut(run)] };
    default: {
      const message = `${run.route.id} ${causes[failure.kind]}: ${failure.message}`;
      return { diagnostics: [diagnostic('AB8252', message, placeOf(run, failure.stack))] };
    }
  }
}
