import { type ChildProcess, fork } from 'node:child_process';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { distPath, packageRoot } from '../../../base/files/package.ts';

// Rolldown's native code recurses with no limit, and a stack overflow there ends the whole process.
// So a source that could nest deeply enough goes to a process that we can afford to lose.

export interface BundlerOptions {
  readonly minify?: boolean;
  readonly treeshake?: boolean;
}

export type ParserJob = { readonly path: string; readonly text: string } & (
  | { readonly kind: 'transpile'; readonly define?: Record<string, string> }
  | ({ readonly kind: 'bundle' } & BundlerOptions)
);

/** Each level of nesting takes at least one of these. */
const levelMark =
  /[-+*/%&|^<>=!~?:.@([{`]|\b(?:as|async|await|class|const|default|delete|do|export|extends|in|instanceof|keyof|new|override|readonly|satisfies|typeof|unique|void|yield)\b/g;

/** So many marks are safe however they nest. `transpile` runs on the main thread, whose stack is larger. */
const safeMarks = { transpile: 3000, bundle: 1000 };

/** Three quarters of what the bundler's threads get here, so that what fits there fits here with room to spare. */
const trialStackBytes = 1.5 * 2 ** 20;
const jobLimitMs = 60_000;

/** The digest with which each file last passed its trial. */
const passed = new Map<string, string>();
let child: ChildProcess | undefined;
let lastJob: Promise<unknown> = Promise.resolve();

export function mayOverflow({ kind, text }: ParserJob): boolean {
  let count = 0;
  for (const _mark of text.matchAll(levelMark)) if (++count > safeMarks[kind]) return true;
  return false;
}

/** It stays for later saves, and ends with this process. It runs no plugin code, so it needs no group. */
function startChild(): ChildProcess {
  const started = fork(distPath('parser.js'), {
    cwd: packageRoot,
    env: { ...process.env, RUST_MIN_STACK: String(trialStackBytes) },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  started.channel?.unref();
  started.unref();
  // A process that cannot start, or be written to, also closes, and the job reports that.
  return started.on('error', () => {});
}

function send<Result>(job: ParserJob): Promise<Result> {
  if (!child?.connected) child = startChild();
  const parser = child;
  const stop = (): boolean => parser.kill('SIGKILL');
  const deadline = setTimeout(stop, jobLimitMs);
  // A busy parser would not notice that this process has gone.
  process.once('exit', stop);
  return new Promise<Result>((resolve, reject) => {
    parser.once('message', (result: Result) => resolve(result));
    parser.once('close', (code, signal) => {
      const crash = `crashed the parser (${signal ?? `exit code ${code}`})`;
      reject(tooDeep(job.path, parser.killed ? `took the parser over ${jobLimitMs / 1000} seconds` : crash));
    });
    parser.send(job);
  }).finally(() => {
    clearTimeout(deadline);
    process.off('exit', stop);
    parser.removeAllListeners('message').removeAllListeners('close');
  });
}

/** Runs one job at a time, so that a crash is known to be that file's. */
export function runInParser<Result>(job: ParserJob): Promise<Result> {
  const result = lastJob.then(() => send<Result>(job));
  lastJob = result.catch(() => {});
  return result;
}

function tooDeep(path: string, outcome: string): DiagnosticError {
  const message = `${path} ${outcome}. It most likely nests brackets, elements or operators too deeply.`;
  const recovery = 'Split the expression. For a long chain, use an array, a lookup table or a loop.';
  return new DiagnosticError('AB4700', message, { sourcePath: path, recovery });
}

/** Throws if bundling this file with these options would end the process. */
export async function tryBundling(path: string, text: string, options: BundlerOptions = {}): Promise<void> {
  const job: ParserJob = { kind: 'bundle', path, text, ...options };
  if (!mayOverflow(job)) return;
  const digest = sha256(JSON.stringify(job));
  if (passed.get(path) === digest) return;
  await runInParser(job);
  passed.set(path, digest);
}
