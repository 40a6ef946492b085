import type { DocumentNode, Outcome } from '../../../../generated/types.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject } from '../../../base/json.ts';
import type { McpAnswer } from '../../../runtime/worker-contract.ts';
import { maxMessageDepth } from '../observations.ts';
import { isRouteReport, isThrown, judgeFailure, malformedAnswer } from './route-failure.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

function isAnswer(value: unknown): value is McpAnswer {
  if (!isObject(value) || !isObject(value.response) || nestsDeeperThan(value, maxMessageDepth)) return false;
  const { response } = value;
  return (
    ('result' in response
      ? isObject(response.result)
      : isObject(response.error) && isThrown(response.error)) && isRouteReport(value)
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
  if (!isAnswer(answer)) return malformedAnswer(run);
  const { response, document, failure } = answer;
  return {
    ...(failure ? judgeFailure(run, failure) : { outcome: outcomeOf(answer), diagnostics: [] }),
    document,
    projection: { mcp: 'result' in response ? response.result : response },
  };
}
