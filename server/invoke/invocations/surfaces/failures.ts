import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { codes } from '../../../../generated/codes.ts';
import type { Diagnostic, Surface } from '../../../../generated/types.ts';
import { validateAgentDocument } from '../../../../generated/validators/agent-document.ts';
import { type DiagnosticDetail, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateStack } from '../../../base/diagnostics/stack.ts';
import { entryOf, isObject } from '../../../base/json.ts';
import { limits, sizeText } from '../../../base/limits.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { maxMessageBytes } from '../../../compile/pool/protocol.ts';
import { getHost } from '../../../hosts/index.ts';
import { hasTarget, labelOf } from '../../../hosts/wire/index.ts';
import { hostOf } from '../../../plugin/hooks/stage.ts';
import { listLeaves } from '../../../plugin/leaves/index.ts';
import type { InputIssue, McpAnswer, RouteFailure } from '../../../runtime/worker-contract.ts';
import { maxMessageDepth } from '../observations.ts';
import type { LastWords } from './mcp-task.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** Room for Node to start. */
const startAllowanceMs = 2000;

export function timeLimitMs({ route }: SurfaceRun): number {
  return route.maxElapsedMs ?? limits.defaultElapsedMs;
}

/** When a route's process is killed. The runtime keeps the limit itself, unless the route blocks its event loop. */
export const deadlineMs = (run: SurfaceRun): number => timeLimitMs(run) + startAllowanceMs;

/** The end of a run whose file is not where the manifest says. */
export function missingEntry({ artifact }: SurfaceRun, path: string): SurfaceResult | undefined {
  if (existsSync(join(artifact.root, path))) return undefined;
  return { diagnostics: [diagnostic('AB8250', `${path} is missing from the published build.`)] };
}

/** The author's line behind `stack`, or else the route's file. */
export function placeOf({ artifact, route }: SurfaceRun, stack?: string): DiagnosticDetail {
  return locateStack(artifact.root, stack) ?? { sourcePath: route.source };
}

export function timedOut(run: SurfaceRun): Diagnostic {
  return diagnostic('AB8236', `${run.route.id} did not finish within ${timeLimitMs(run)} ms.`, {
    ...placeOf(run),
    recovery:
      'Look for an endless loop or a promise that never settles. For long work, raise `render.maxElapsedMs`.',
  });
}

/** Why a process ended before its route had answered. */
export function processFailure(run: SurfaceRun, result: ProcessResult, last?: LastWords): Diagnostic {
  if (result.ending === 'timeout') return timedOut(run);
  const failure = (cause: string, recovery: string): Diagnostic =>
    diagnostic('AB8236', `${run.route.id} ${cause}`, { ...placeOf(run, last?.stack), recovery });
  if (result.ending === 'overflow') {
    return failure(
      `sent a message of more than ${sizeText(maxMessageBytes)}.`,
      'Return less, and link to the rest with `<Agent.Resource>`.',
    );
  }
  if (last?.type === 'uncaught') {
    return failure(
      `crashed on an uncaught error: ${last.message}`,
      'Await every promise, and catch errors in timers and callbacks.',
    );
  }
  if (last?.type === 'exit') {
    return failure(
      `called process.exit(${result.exitCode}) before it answered.`,
      'Return or throw instead. In a host, this would end the whole MCP server.',
    );
  }
  const ending = result.signal
    ? `was killed by ${result.signal}`
    : `ended with exit code ${result.exitCode ?? 0}`;
  return failure(
    `${ending} before it answered.`,
    "Read the invocation's output for the cause, such as running out of memory.",
  );
}

const maxIssues = 100;

export const causes = {
  load: 'could not be loaded',
  threw: 'threw',
  'invalid-result': 'returned an invalid result',
};

export function isThrown(value: Record<string, unknown>): boolean {
  return typeof value.message === 'string' && (value.stack === undefined || typeof value.stack === 'string');
}

const lastWordTypes: readonly unknown[] = ['unloadable', 'uncaught', 'exit'] satisfies LastWords['type'][];

export function isLastWords(message: unknown): message is LastWords {
  return isObject(message) && lastWordTypes.includes(message.type) && isThrown(message);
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

/** An error of the context, such as for an option that is not set, ends with its code, and is no fault of the route's code. */
export function ownRecovery(message: string): { recovery?: string } {
  const known = entryOf(codes, /\((AB\d{4})\)$/.exec(message)?.[1] ?? '');
  return known ? { recovery: known.recovery } : {};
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
      return {
        diagnostics: [
          diagnostic('AB8252', message, { ...placeOf(run, failure.stack), ...ownRecovery(message) }),
        ],
      };
    }
  }
}

function nameOf(surface: Surface): string {
  const host = hostOf(surface);
  return `the ${surface.kind} surface${host ? ` for ${host}` : ''}`;
}

/** The end of a run for which the manifest has no executable. */
export function unbound({ route, artifact }: SurfaceRun, surface: Surface): SurfaceResult {
  const { manifest } = artifact;
  const asked = hostOf(surface);
  if (asked && !hasTarget(manifest, asked)) {
    const [verb, addition] =
      manifest.origin === 'native'
        ? ['read', getHost(asked).layout.manifest]
        : ['built', `${asked} to \`targets\``];
    const message = `The plugin is not ${verb} for ${labelOf(asked)}.`;
    const recovery = `Add ${addition}, or run \`agent-bundle dev --target ${asked}\`.`;
    return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
  }
  const message = `The build has no executable that runs ${route.id} on ${nameOf(surface)}.`;
  const { surfaces = [] } = listLeaves(manifest).find(({ key }) => key === route.id) ?? {};
  const recovery =
    surfaces.length > 0
      ? `Run it on ${surfaces.map(nameOf).join(' or ')}.`
      : 'Select a target that runs it. `agent-bundle inspect` says why these do not.';
  return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
}
