import { delimiter, dirname } from 'node:path';
import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { Diagnostic, McpExecutable } from '../../../generated/types.ts';
import { type DiagnosticDetail, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';
import { Clock } from '../../base/processes/clock.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { placeOfCrash, placeOfServer } from '../../plugin/servers/places.ts';
import { workspaceVariables } from '../../plugin/workspace.ts';
import { type Greeting, type McpClient, openClient } from './client.ts';
import type { Answering } from './server-questions.ts';

export interface OneShotOptions {
  readonly artifact: Artifact;
  readonly server: McpExecutable;
  /** The user's project. A connection that nobody asked for names none, and gets a scratch folder. */
  readonly cwd?: string;
  /** The default is this process's environment. */
  readonly inherited?: NodeJS.ProcessEnv;
  /** Added to `inherited`. State is disposable, unless this says where it is. */
  readonly env?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
  /** What `timeoutMs` is counted by. */
  readonly clock?: Clock;
  /** Without it, the client cannot be asked. */
  readonly answering?: Answering;
  /** Waits to see whether the server ends by itself when its input does. */
  readonly watchesExit?: boolean;
}

interface OneShot<Value> {
  /** Absent when the server failed, and then a diagnostic says why. */
  readonly value?: Value;
  readonly diagnostics: Diagnostic[];
  /** The lines that were not protocol. */
  readonly stdout: string;
  readonly stderr: string;
}

type Work<Value> = (client: McpClient, greeting: Greeting) => Promise<Value>;

const defaultTimeoutMs = 30_000;
const exitPatienceMs = 3000;
const keptCharacters = 64 * 1024;
const shownCharacters = 2000;

function inTime<Value>(work: Promise<Value>, options: OneShotOptions): Promise<Value> {
  const { signal, timeoutMs = defaultTimeoutMs, clock = new Clock() } = options;
  return new Promise((resolve, reject) => {
    const stop = (): void => fail('was stopped');
    const clearDeadline = clock.after(timeoutMs, () => fail(`gave no answer in ${timeoutMs / 1000} s`));
    function clear(): void {
      clearDeadline();
      signal?.removeEventListener('abort', stop);
    }
    function fail(reason: string): void {
      clear();
      reject(new Unanswered(reason));
    }
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    work.finally(clear).then(resolve, reject);
  });
}

/** Starts or contacts a server, lets `work` talk to it, and leaves no process behind. Never rejects for its faults. */
export async function connectOnce<Value>(
  options: OneShotOptions,
  work: Work<Value>,
): Promise<OneShot<Value>> {
  const { artifact, server, signal, inherited = process.env } = options;
  const [project, state] = await Promise.all([openScratch(), openScratch()]);
  const cwd = options.cwd ?? project.path();
  // An epoch lies inside the project's repository, and an installed plugin does not.
  const ceilings = { GIT_CEILING_DIRECTORIES: [cwd, artifact.root].map(dirname).join(delimiter) };
  const inScratch = options.cwd
    ? {}
    : { ...workspaceVariables({ source: 'scratch', path: cwd }), ...ceilings };
  const env = { ...inherited, ...inScratch, AGENT_BUNDLE_STATE_ROOT: state.path(), ...options.env };
  let client: McpClient | undefined;
  let stdout = '';
  let stderr = '';
  let isOver = false;
  let hasGreeted = false;

  function open(opening?: 'initialize'): Promise<Greeting> {
    stdout = '';
    stderr = '';
    client = openClient(
      {
        server,
        root: artifact.root,
        cwd,
        env,
        onStderr(text) {
          stderr = (stderr + text).slice(-keptCharacters);
        },
        onNoise(line) {
          if (stdout.length < keptCharacters) stdout += `${line.slice(0, keptCharacters)}\n`;
        },
      },
      options.answering,
    );
    return client.handshake(opening);
  }

  async function talk(): Promise<Value> {
    const greeting = await open().catch(async (error: unknown) => {
      // Some older servers die of a method that they do not know.
      await client?.connection.close();
      if (isOver || server.remote) throw error;
      return open('initialize');
    });
    hasGreeted = true;
    if (!client) throw new Unanswered('was stopped');
    return work(client, greeting);
  }

  async function lingers({ connection }: McpClient): Promise<boolean> {
    connection.hangUp?.();
    const ending = inTime(connection.ended, { ...options, timeoutMs: exitPatienceMs });
    return ending.then(
      () => false,
      () => !signal?.aborted,
    );
  }

  const diagnostics: Diagnostic[] = [];
  function report(code: DiagnosticCode, fault: string, detail?: DiagnosticDetail): void {
    const place = placeOfServer(artifact, server);
    diagnostics.push(diagnostic(code, `The server "${server.name}" ${fault}.`, { ...place, ...detail }));
  }
  let value: Value | undefined;
  try {
    value = await inTime(talk(), options);
    if (options.watchesExit && server.launch && client && (await lingers(client)))
      report('AB5213', `still ran ${exitPatienceMs / 1000} s after its input had ended`);
  } catch (error) {
    const fault = error instanceof Unanswered ? error.message : `could not start (${errorMessage(error)})`;
    const frame = stderr.replaceAll(`${artifact.root}/`, '').trim().slice(-shownCharacters);
    const code = hasGreeted || server.remote ? 'AB5211' : 'AB5210';
    report(code, fault, { ...placeOfCrash(artifact, stderr), ...(frame && { frame }) });
  }
  isOver = true;
  await client?.connection.close();
  await Promise.all([project.remove(), state.remove()]);
  if (stdout) {
    const line = JSON.stringify(stdout.slice(0, Math.min(stdout.indexOf('\n'), 200)));
    report('AB5212', `wrote ${line} to stdout, which belongs to the protocol`);
  }
  return { value, diagnostics, stdout, stderr };
}
