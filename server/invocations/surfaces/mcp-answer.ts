import type { DocumentNode, Outcome } from '../../../generated/types.ts';
import { validateAgentDocument } from '../../../generated/validators/agent-document.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { isObject } from '../../runtime/document/json.ts';
import type { InputIssue, McpAnswer, RouteFailure } from '../../runtime/worker-contract.ts';
import { nestsDeeperThan } from '../json.ts';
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

function isAnswer(value: unknown): value is McpAnswer {
  if (!isObject(value) || !isObject(value.response) || nestsDeeperThan(value, maxMessageDepth)) return false;
  const { response, document, failure } = value;
  return (
    ('result' in response
      ? isObject(response.result)
      : isObject(response.error) && isThrown(response.error)) &&
    (document === undefined || validateAgentDocument(document)) &&
    (failure === undefined || isFailure(failure))
  );
}

function errorsIn(node: DocumentNode): string[] {
  if (node.kind === 'result') return node.children.flatMap(errorsIn);
  return node.kind === 'error' ? [node.message] : [];
}

function textsIn(content: unknown): string[] {
  const blocks: unknown[] = Array.isArray(content) ? content : [];
  return blocks.flatMap((block) => (isObject(block) && typeof block.text === 'string' ? [block.text] : []));
}

function outcomeOf({ response, document }: McpAnswer): Outcome {
  const isError = !('result' in response) || response.result.isError === true;
  if (!isError && (document?.status ?? 'success') === 'success') return { kind: 'success' };
  const rendered = document ? errorsIn(document.root) : [];
  const sent = 'result' in response ? textsIn(response.result.content) : [response.error.message];
  return { kind: 'represented-error', summary: (rendered.length > 0 ? rendered : sent).join('\n') };
}

/** What a worker's answer means. It came from the plugin's process, so it may be anything. */
export function judgeAnswer(run: SurfaceRun, answer: unknown): SurfaceResult {
  const { id } = run.route;
  if (!isAnswer(answer)) {
    const message = `${id} gave an answer that is malformed or nested more than ${maxMessageDepth} deep.`;
    return { diagnostics: [diagnostic('AB8252', message, placeOf(run))] };
  }
  const { response, document, failure } = answer;
  const shown = { document, projection: { mcp: 'result' in response ? response.result : response } };
  if (!failure) return { ...shown, outcome: outcomeOf(answer), diagnostics: [] };
  switch (failure.kind) {
    case 'invalid-input': {
      const diagnostics = failure.issues
        .slice(0, maxIssues)
        .map(({ pointer, message }) =>
          diagnostic('AB8233', `${pointer.slice(1) || 'input'}: ${message}`, { pointer }),
        );
      const summary = diagnostics.map(({ message }) => message).join('\n');
      return { ...shown, outcome: { kind: 'represented-error', summary }, diagnostics };
    }
    case 'timeout':
      return { ...shown, diagnostics: [timedOut(run)] };
    default: {
      const message = `${id} ${causes[failure.kind]}: ${failure.message}`;
      return { ...shown, diagnostics: [diagnostic('AB8252', message, placeOf(run, failure.stack))] };
    }
  }
}
