import { randomBytes } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import type {
  McpAnswer,
  McpCatalog,
  McpConnection,
  McpLaunchConfig,
  McpLogLevel,
  McpOperation,
  McpOperationResponse,
  McpRevision,
  McpSession,
  McpSessionBinding,
  McpSessionEntry,
  McpSessionMessage,
  ReplayGap,
} from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { type Fields, fields } from '../../base/json.ts';
import { type Frame, taskOf } from '../../base/jsonrpc/frames.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';
import type { BoundedLog } from '../../base/trace/bounded-log.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { callerOf } from '../../hosts/wire/index.ts';
import { listPages, lists } from '../../invoke/mcp/client.ts';
import type { Launch } from '../../invoke/mcp/connection.ts';
import { createFrameTrace } from '../../invoke/mcp/frame-trace.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import { type Call, Cancelled, createCalls, type SessionRequestOptions } from './calls.ts';
import { launchConfig } from './config.ts';
import { createJournal } from './journal.ts';
import type { Link } from './link.ts';
import { createQuestions, type ServerRequest } from './questions.ts';
import { awaitTask } from './tasks.ts';

interface SessionOptions {
  readonly binding: McpSessionBinding;
  readonly lease: EpochLease;
  readonly launch: Launch;
  readonly workspacePath: string;
  readonly revision: McpRevision;
  readonly timeoutMs: number;
  readonly offersSampling: boolean;
  readonly reporter: Reporter;
}

/** One server of one epoch. Whatever keeps an answer from coming rejects with AB8019. */
export interface ProtocolSession {
  readonly id: string;
  /** The session's own, released when it closes. */
  readonly lease: Omit<EpochLease, 'release'>;
  readonly log: Pick<BoundedLog<McpSessionEntry, ReplayGap>, 'latest' | 'replay'>;
  /** Aborts when the session closes. */
  readonly closed: AbortSignal;
  describe(): McpSession;
  /** Resolves with the last answer, which may hold an error. The server's questions wait for `answer` meanwhile. */
  request(method: string, params?: Fields, options?: SessionRequestOptions): Promise<Frame>;
  operate(operation: McpOperation, signal?: AbortSignal): Promise<McpOperationResponse>;
  catalog(signal?: AbortSignal): Promise<McpCatalog>;
  config(): McpLaunchConfig;
  follow(after: number, signal: AbortSignal): AsyncGenerator<McpSessionMessage, void>;
  cancel(requestId: string): boolean;
  answer(answer: McpAnswer): Promise<boolean>;
  restart(revision?: McpRevision): Promise<void>;
  /** Keeps the session from making way for a new one, until the result is called. */
  hold(): () => void;
  /** When it was last used, or nothing while it is in use. */
  idleSince(): number | undefined;
  close(reason?: string): Promise<void>;
}

/** A browser that is killed closes nothing, and its session would keep a process and an epoch. */
const maxUnusedMinutes = 30;
const reportsProgress = ['tools/call', 'prompts/get', 'resources/read'];

/** The server starts with the first `restart`. */
export function createSession(options: SessionOptions): ProtocolSession {
  const { binding, lease, launch, timeoutMs } = options;
  const id = `mcp_${randomBytes(8).toString('hex')}`;
  const createdAt = new Date().toISOString();
  const transport = launch.server.remote?.transport ?? 'stdio';
  const trace = createFrameTrace(options.reporter, {
    server: binding.serverName,
    mcpSessionId: id,
    keepsFrames: true,
  });
  const journal = createJournal(trace, lease);
  const questions = createQuestions(() => {
    calls.heard();
    announce();
  });
  const calls = createCalls({
    timeoutMs,
    record: journal.record,
    isAsking: () => questions.open().length > 0,
  });
  const closed = new AbortController();
  const subscriptions = new Set<string>();
  let { revision } = options;
  let connection: McpConnection = { state: 'connecting', transport };
  let logLevel: McpLogLevel | undefined;
  let link: Link | undefined;
  /** The server's current run, from before it starts until it is gone. */
  let run = { stop: new AbortController(), over: Promise.resolve() };
  let closing: Promise<void> | undefined;
  let holds = 0;
  let usedAt = performance.now();
  let expiry: NodeJS.Timeout | undefined;

  function describe(): McpSession {
    const live = { running: calls.running(), questions: questions.open(), subscriptions: [...subscriptions] };
    return { id, binding, connection, revision, timeoutMs, createdAt, logLevel, ...live };
  }

  function announce(change?: McpConnection): void {
    connection = change ?? connection;
    journal.record({ kind: 'session', session: describe() });
  }

  function hold(): () => void {
    let isHeld = true;
    holds++;
    clearTimeout(expiry);
    return () => {
      if (!isHeld) return;
      isHeld = false;
      usedAt = performance.now();
      if (--holds > 0 || closing) return;
      const reason = `nothing used it for ${maxUnusedMinutes} minutes`;
      expiry = setTimeout(closeOnce, maxUnusedMinutes * 60_000, reason).unref();
    };
  }

  function refusal(fault: string, status = 502, frame?: string): DiagnosticError {
    const message = `The server "${binding.serverName}" ${fault}.`;
    return new DiagnosticError('AB8019', message, { status, ...(frame && { frame }) });
  }

  function ask(asked: ServerRequest, signal: AbortSignal, call = calls.sole()): Promise<Fields> {
    const ends = [signal, run.stop.signal, ...(call ? [call.signal] : [])];
    return questions.ask(asked, AbortSignal.any(ends), call?.shown.requestId);
  }

  async function connect(signal: AbortSignal): Promise<Link> {
    const { openLink } = await import('./link.ts');
    trace.started(lease);
    return openLink({ ...options, revision, ask, tap: journal.tap, onStart: journal.takeStderr, signal });
  }

  function onEnded(stop: AbortController, how: string): void {
    const isOwnEnd = !stop.signal.aborted;
    stop.abort();
    subscriptions.clear();
    logLevel = undefined;
    trace.closed(isOwnEnd ? `it ${how}` : String(stop.signal.reason), isOwnEnd);
    if (!isOwnEnd) return;
    link = undefined;
    announce({ ...connection, state: 'ended', reason: `The server ${how}.` });
  }

  async function restart(wanted = revision): Promise<void> {
    if (closing) throw refusal('is in a closed session', 409);
    const stop = new AbortController();
    const previous = run;
    const faultOf = (error: unknown): string =>
      error instanceof Unanswered ? error.message : `could not start (${errorMessage(error)})`;
    revision = wanted;
    link = undefined;
    previous.stop.abort('it was restarted');
    announce({ state: 'connecting', transport });
    const opening = previous.over.then(() => connect(stop.signal));
    const ending = opening.then(({ ended }) => ended, faultOf);
    run = { stop, over: ending.then((how) => onEnded(stop, how)) };
    const { over } = run;
    const opened = await opening.catch(async (error: unknown) => {
      // A later restart, or a close, is no fault of the server's.
      if (stop.signal.aborted) throw refusal('was stopped', 409);
      await over;
      throw refusal(faultOf(error), 502, journal.takeStderr());
    });
    if (stop.signal.aborted) throw refusal('was stopped', 409);
    link = opened;
    announce({ state: 'open', transport, ...opened.facts });
  }

  async function perform(
    what: { operation: string; subject?: string },
    asked: SessionRequestOptions,
    work: (open: Link, call: Call) => Promise<Frame>,
  ): Promise<Frame> {
    const open = link;
    if (!open) throw refusal(connection.state === 'connecting' ? 'is still starting' : 'is not running', 409);
    const release = hold();
    try {
      return await calls.run(what, asked, (call) => work(open, call));
    } catch (error) {
      if (error instanceof Unanswered) throw refusal(error.message, error instanceof Cancelled ? 409 : 502);
      throw error;
    } finally {
      release();
    }
  }

  /** What the session's host adds to a call of a compiled tool, to name the workspace. */
  function workspaceMeta(): Fields | undefined {
    const place = launch.server.launch?.worker ? callerOf(binding.target).workspaceMeta : undefined;
    return place && { [place.key]: { [place.field]: pathToFileURL(options.workspacePath).href } };
  }

  function request(method: string, params: Fields = {}, asked: SessionRequestOptions = {}): Promise<Frame> {
    const subject = [params.name, params.uri, params.taskId].find((value) => typeof value === 'string');
    const { correlationId } = asked;
    const added = {
      ...(method === 'tools/call' && workspaceMeta()),
      ...(correlationId && { 'agent-bundle/correlationId': correlationId }),
    };
    const meta = Object.keys(added).length > 0 && { _meta: { ...fields(params._meta), ...added } };
    return perform({ operation: method, subject }, asked, async (open, call) => {
      const onProgress = reportsProgress.includes(method) ? call.onProgress : undefined;
      const send = (name: string, given: Fields): Promise<Frame> =>
        open.send(name, { ...given, ...meta }, { signal: call.signal, onProgress });
      if (method === 'initialize') return { jsonrpc: '2.0', result: open.greeting };
      if (method !== 'tasks/result') return send(method, params);
      const server = {
        isModern: open.isModern,
        send,
        ask: (found: ServerRequest) => ask(found, call.signal, call),
      };
      return awaitTask(params.taskId, call, server);
    });
  }

  /** Every page of each list. One that the server does not offer is empty, and is not asked for. */
  async function catalog(signal?: AbortSignal): Promise<McpCatalog> {
    const found: McpCatalog = { tools: [], resources: [], resourceTemplates: [], prompts: [] };
    const reading = lists.map(({ capability, method, key }) =>
      perform({ operation: method }, { signal }, async (open, call) => {
        const page = (params: Fields): Promise<Frame> =>
          open.send(method, params, { signal: call.signal }).finally(call.heard);
        if (capability in fields(open.facts.capabilities)) found[key] = await listPages(page, method, key);
        return { jsonrpc: '2.0', result: {} };
      }),
    );
    await Promise.all(reading);
    return found;
  }

  function remember(done: McpOperation): void {
    if (done.operation === 'logging/setLevel') logLevel = done.level;
    else if (done.operation === 'resources/subscribe') subscriptions.add(done.uri);
    else if (done.operation === 'resources/unsubscribe') subscriptions.delete(done.uri);
    else return;
    announce();
  }

  async function operate(asked: McpOperation, signal?: AbortSignal): Promise<McpOperationResponse> {
    const { operation, requestId = randomBytes(8).toString('hex'), correlationId, ...params } = asked;
    const began = performance.now();
    const answer = await request(operation, params, { signal, requestId, correlationId });
    const timed = { requestId, durationMs: performance.now() - began };
    if (answer.error !== undefined) return { ...timed, error: fields(answer.error) };
    remember(asked);
    const result = fields(answer.result);
    return { ...timed, result, task: operation === 'tools/call' ? taskOf(result) : undefined };
  }

  async function close(reason: string): Promise<void> {
    link = undefined;
    clearTimeout(expiry);
    closed.abort();
    run.stop.abort(reason);
    await run.over;
    lease.release();
    announce({ ...connection, state: 'closed', reason: `The session ended: ${reason}.` });
  }

  function closeOnce(reason = 'it was closed'): Promise<void> {
    // A listener of `closed` may close it again.
    closing ??= Promise.resolve(reason).then(close);
    return closing;
  }

  return {
    id,
    lease,
    log: journal.log,
    closed: closed.signal,
    describe,
    request,
    operate,
    catalog,
    config: () => launchConfig(launch),
    async *follow(after, signal) {
      // A session that someone watches is in use.
      const release = hold();
      try {
        yield* journal.follow(after, signal);
      } finally {
        release();
      }
    },
    cancel: calls.cancel,
    answer: questions.answer,
    restart: (wanted) => restart(wanted).finally(hold()),
    hold,
    idleSince: () => (holds === 0 ? usedAt : undefined),
    close: closeOnce,
  };
}
