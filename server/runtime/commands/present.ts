import type { AgentDocument, Progress, RenderEvent } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { leavesOf } from '../document/document.ts';
import { isJsx } from '../document/element.ts';
import { type RouteRequest, runRoute } from '../request/run-route.ts';
import { openScope } from '../request/scope.ts';
import { reserveStdout } from '../reserve-stdout.ts';
import type { LoadedRoute } from '../route.ts';
import type { InputIssue, Observation, PluginOptions, RouteFailure } from '../worker-contract.ts';
import { type CommandReport, exitCodes, isExitCode, type OutputFormat } from './contract.ts';
import { documentMarkdown, nodeMarkdown } from './markdown.ts';
import type { CommandProcess } from './process.ts';

interface ProgressLine {
  show(event: RenderEvent): void;
  clear(): void;
}

const eraseLine = '\r\x1b[2K';

function progressIn(event: RenderEvent): Progress | undefined {
  if (event.type === 'progress') return event;
  if (event.type === 'error') return undefined;
  return leavesOf(event.document.root).find((node) => node.kind === 'progress');
}

/** One line of a terminal that holds the latest progress. It is on stderr, so a pipe never gets it. */
function openProgressLine(): ProgressLine | undefined {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  let isShown = false;
  return {
    show(event) {
      const progress = progressIn(event);
      if (!progress) return;
      const { completed, total, message = '' } = progress;
      const count = total === undefined ? completed : `${completed}/${total}`;
      const line = `[${count}] ${message.slice(0, 1024).replace(/\p{Cc}+/gu, ' ')}`;
      // With wrapping off, a long line stays on the one row that the next erases.
      stderr.write(`${eraseLine}\x1b[?7l${line}\x1b[?7h`);
      isShown = true;
    },
    clear() {
      if (isShown) stderr.write(eraseLine);
      isShown = false;
    },
  };
}

interface Presentation {
  readonly routeId: string;
  readonly surface: 'cli' | 'script';
  readonly format: OutputFormat;
  /** Whether the default format is Markdown even for a result that is not JSX. */
  readonly isRendered: boolean;
  readonly exitCode?: 'result';
  load(): Promise<RouteRequest>;
  /** The words for input that the schema refused. */
  explain?(issues: readonly InputIssue[]): string;
}

function errorsOf({ root }: AgentDocument): string {
  return nodeMarkdown({ kind: 'result', children: leavesOf(root).filter(({ kind }) => kind === 'error') });
}

/** Undefined when the result should name an exit code and does not. */
function exitCodeOf({ status, value }: AgentDocument, policy: Presentation['exitCode']): number | undefined {
  if (status !== 'success') return exitCodes.failure;
  if (policy !== 'result') return 0;
  return isObject(value) && isExitCode(value.exitCode) ? value.exitCode : undefined;
}

function printLine(stream: NodeJS.WriteStream, text: string): void {
  if (text) stream.write(`${text}\n`);
}

/** Runs a route, prints it in the format that was asked for, and gives the exit code. */
export async function present(
  options: PluginOptions,
  running: CommandProcess,
  shown: Presentation,
): Promise<number> {
  const { format } = shown;
  // A program may be reading, so what the route logs must not mix with its result.
  const stdout = format === 'default' && process.stdout.isTTY ? process.stdout : reserveStdout();
  const progress = format === 'ndjson' ? undefined : openProgressLine();
  const report = (fields: Omit<CommandReport, 'type'>): void =>
    running.observe?.({ type: 'command', ...fields });
  let returned: unknown;

  function observe(observed: Observation): void {
    running.observe?.(observed);
    if (observed.type !== 'render') return;
    if (format === 'ndjson') printLine(stdout, JSON.stringify(observed.event));
    progress?.show(observed.event);
  }

  async function load(): Promise<RouteRequest> {
    const { route, input } = await shown.load();
    const handler: LoadedRoute['handler'] = async (...args) => {
      returned = await route.handler(...args);
      return returned;
    };
    return { route: { ...route, handler }, input };
  }

  function fail(failure: RouteFailure, message: string): number {
    report({ failure });
    const isInput = failure.kind === 'invalid-input';
    printLine(process.stderr, (isInput && shown.explain?.(failure.issues)) || `error: ${message}`);
    return isInput ? exitCodes.usage : exitCodes.failure;
  }

  const scope = openScope(options, running.facts(shown.routeId, shown.surface), running.signal, observe);
  const outcome = await runRoute(scope, load);
  if ('message' in outcome || running.signal.aborted) scope.close();
  progress?.clear();
  if (running.signal.aborted) return exitCodes.failure;
  if ('message' in outcome) return fail(outcome.failure, outcome.message);

  const { document, failure } = outcome;
  const json = document.value ?? (typeof returned === 'string' ? returned : null);
  report({ document, json, failure });
  const endProjection = scope.time('projection');
  if (format === 'default' && (shown.isRendered || isJsx(returned))) {
    printLine(stdout, documentMarkdown(document));
  } else if (format !== 'ndjson') {
    printLine(stdout, JSON.stringify(json));
    printLine(process.stderr, errorsOf(document));
  }
  endProjection();
  scope.close();
  const message = "With `exitCode: 'result'`, the result needs an `exitCode` from 0 to 255.";
  return exitCodeOf(document, shown.exitCode) ?? fail({ kind: 'invalid-result', message }, message);
}
