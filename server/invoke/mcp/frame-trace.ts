import type { Correlation, McpRoute } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import {
  cancelledId,
  type Frame,
  internalError,
  isId,
  isRequest,
  metaOf,
  type RequestId,
  taskOf,
} from '../../base/jsonrpc/frames.ts';
import type { Reporter, TraceDraft } from '../../base/trace/types.ts';
import { callerOf } from '../../hosts/wire/index.ts';
import { routeHref } from '../../plugin/artifact/href.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';

export type Sender = 'client' | 'server';
type Build = Pick<EpochLease, 'epoch' | 'manifest'>;
type Row = Omit<TraceDraft, 'source' | 'correlation' | 'href'>;

interface TracedSession {
  readonly server: string;
  readonly mcpSessionId: string;
  readonly host?: string;
  /** Whether Advanced > Protocol has its frames. Entries then link there, and not to a route. */
  readonly keepsFrames?: boolean;
  /** Asked for each entry, because a terminal learns its host's id late, and may get another. */
  sessionId?(): string | undefined;
  /** Called before the entry of each request in which the host names its session. */
  onSessionNamed?(sessionId: string): void;
}

/** Turns one MCP session into trace entries. Names, ids, sizes and codes go in; arguments, results and text never do. */
export interface FrameTrace {
  started(build?: Build): void;
  frame(sender: Sender, frame: Frame, build?: Build): void;
  /** One entry for a new build's list changes. When the client reads those lists again, only a failure gets an entry. */
  announced(lists: readonly string[], build: Build): void;
  /** An answer that the proxy made up, because no server is there. */
  stoodIn(frame: Frame): void;
  stderr(text: string, build: Build): void;
  closed(reason: string, hasFailed?: boolean): void;
}

interface Place {
  readonly correlation: Correlation;
  readonly page?: string;
}

interface OpenRequest extends Place {
  readonly label: string;
  readonly began: number;
  readonly progressToken: unknown;
  /** It has no answer to wait for, and lasts as long as its client. */
  readonly isSubscription: boolean;
  /** It has no entry, and its answer has one only if it is not a success. */
  readonly isQuiet: boolean;
  /** A `server/discover` that opens the session. An older server declines it, and gets `initialize` next. */
  readonly isProbe: boolean;
}

const maxOpenRequests = 1024;
/** A chatty server must not push all else out of the trace. */
const stderrIntervalMs = 250;
const fallsBack = 'so a client falls back to initialize';
const routeKinds = new Map<string, McpRoute['kind']>([
  ['tools/call', 'tool'],
  ['prompts/get', 'prompt'],
  ['resources/read', 'resource'],
]);

const text = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

function sentSessionId(frame: Frame, host: string | undefined): string | undefined {
  const { sessionKey, turnKey } = callerOf(host);
  const meta = metaOf(frame);
  return text(sessionKey && meta[sessionKey]) ?? text(turnKey && fields(meta[turnKey]).session_id);
}

function routeOf(server: string, frame: Frame, build?: Build): { routeId?: string; page?: string } {
  const kind = routeKinds.get(frame.method ?? '');
  if (!kind) return {};
  const { name, uri } = fields(frame.params);
  const route = build?.manifest.routes.servers
    .find((found) => found.name === server)
    ?.routes.find(
      (found) => found.kind === kind && (kind === 'resource' ? found.uri === uri : found.name === name),
    );
  if (route) return { routeId: route.id, page: routeHref(route.id) };
  return kind !== 'resource' && text(name) ? { routeId: `${kind}:${server}/${name}` } : {};
}

type Outcome = readonly [words: string, status?: Row['status']];

const failed: Outcome = ['failed', 'error'];

/** A question or a task is no outcome yet, and a task's state may hold a bad one. */
function outcomeOf(result: Fields): Outcome {
  if (result.isError === true) return failed;
  if (result.resultType === 'input_required') return ['needs an answer from the user'];
  const task = taskOf(result) ?? (typeof result.taskId === 'string' ? result : undefined);
  if (!task) return ['succeeded', 'ok'];
  if (task.status === 'failed' || fields(task.result).isError === true)
    return ['has a task that failed', 'error'];
  return [task.status === 'completed' ? 'has a task that ended' : 'has a task with no result'];
}

export function createFrameTrace(reporter: Reporter, session: TracedSession): FrameTrace {
  const { server, mcpSessionId, host } = session;
  const open = { client: new Map<RequestId, OpenRequest>(), server: new Map<RequestId, OpenRequest>() };
  /** The list methods that the client is expected to call again. */
  const rereads = new Set<string | undefined>();
  let stderrBytes = 0;
  let isGreeted = false;

  function record(row: Row, build?: Build, place?: Place): void {
    const sessionId = place?.correlation.sessionId ?? session.sessionId?.();
    const page = session.keepsFrames ? '/advanced/protocol' : place?.page;
    reporter.trace({
      ...row,
      source: 'mcp',
      correlation: { mcpSessionId, host, epochId: build?.epoch.id, ...place?.correlation, sessionId },
      ...(page && { href: `${page}?session=${encodeURIComponent(mcpSessionId)}` }),
    });
  }

  function request(sender: Sender, frame: Frame, id: RequestId, build?: Build): void {
    if (frame.method === 'initialize')
      for (const [probe, { isProbe }] of open.client)
        if (isProbe) settle('client', probe, `got no answer, ${fallsBack}`, { kind: 'mcp.response' });
    const meta = metaOf(frame);
    // A shared hook's receipt stands for its call.
    const hook = build?.manifest.executables.hooks.find(({ id }) => id === fields(frame.params).name);
    const { routeId, page } = hook
      ? { routeId: hook.routeId, page: undefined }
      : routeOf(server, frame, build);
    const named = sentSessionId(frame, host);
    if (named) session.onSessionNamed?.(named);
    const opened: OpenRequest = {
      label: `${frame.method} ${routeId ?? server}`,
      began: performance.now(),
      progressToken: meta.progressToken,
      isSubscription: frame.method === 'subscriptions/listen',
      isQuiet: sender === 'client' && (rereads.delete(frame.method) || hook !== undefined),
      isProbe: frame.method === 'server/discover' && !isGreeted,
      page,
      correlation: {
        mcpRequestId: String(id),
        routeId,
        epochId: build?.epoch.id,
        correlationId: text(meta['agent-bundle/correlationId']),
        // The answer keeps its request's session id. Under a later one, Trace would group two sessions together.
        sessionId: named ?? session.sessionId?.(),
      },
    };
    if (open[sender].size < maxOpenRequests) open[sender].set(id, opened);
    if (opened.isQuiet) return;
    const status = opened.isSubscription ? undefined : 'running';
    const details = { method: frame.method, sender };
    record({ kind: 'mcp.request', summary: opened.label, ...(status && { status }), details }, build, opened);
  }

  function settle(asker: Sender, id: RequestId, outcome: string, row: Omit<Row, 'summary'>): void {
    const asked = open[asker].get(id);
    if (!asked) return;
    open[asker].delete(id);
    if (asked.isQuiet && row.status === 'ok') return;
    const durationMs = performance.now() - asked.began;
    record({ ...row, summary: `${asked.label} ${outcome}`, durationMs }, undefined, asked);
  }

  function response(sender: Sender, { result, error }: Frame, id: RequestId): void {
    const { code } = fields(error);
    const asker = sender === 'client' ? 'server' : 'client';
    const details = { sender, ...(typeof code === 'number' && { errorCode: code }) };
    const row = { kind: 'mcp.response', details };
    isGreeted ||= error === undefined;
    if (error !== undefined && code !== internalError && open[asker].get(id)?.isProbe)
      settle(asker, id, `is not offered, ${fallsBack}`, row);
    else {
      const [words, status] = error === undefined ? outcomeOf(fields(result)) : failed;
      settle(asker, id, words, { ...row, status });
    }
  }

  function notification(sender: Sender, { method, params }: Frame, build?: Build): void {
    const { progressToken, progress, total, level } = fields(params);
    const details = { method, sender };
    if (method === 'notifications/progress') {
      const asked = [...open.client.values()].find((found) => found.progressToken === progressToken);
      const amount = [progress, total].filter((value) => typeof value === 'number').join(' of ');
      const summary = `${asked?.label ?? server} at ${amount}`;
      record({ kind: 'mcp.progress', summary, details }, build, asked);
    } else if (method === 'notifications/message') {
      record({ kind: 'mcp.logging', summary: `${server} logged at level ${text(level)}`, details }, build);
    } else record({ kind: 'mcp.notification', summary: `${method} ${server}`, details }, build);
  }

  return {
    started: (build) => record({ kind: 'mcp.session.started', summary: `Connecting to ${server}` }, build),
    frame(sender, frame, build) {
      const cancelled = cancelledId(frame);
      if (isRequest(frame)) request(sender, frame, frame.id, build);
      else if (isId(frame.id)) response(sender, frame, frame.id);
      else if (cancelled !== undefined && open[sender].has(cancelled)) {
        const details = { method: frame.method, sender };
        settle(sender, cancelled, 'was cancelled', { kind: 'mcp.notification', details });
      } else if (frame.method) notification(sender, frame, build);
    },
    announced(lists, build) {
      for (const list of lists) rereads.add(`${list}/list`);
      if (lists.includes('resources')) rereads.add('resources/templates/list');
      const summary = `${server} moved to ${build.epoch.id}, and announced its lists`;
      record({ kind: 'mcp.notification', summary, details: { lists: [...lists] } }, build);
    },
    stoodIn(frame) {
      if (!isId(frame.id)) return notification('server', frame);
      if (frame.error !== undefined) return response('server', frame, frame.id);
      const row = { kind: 'mcp.response', status: 'warning' } as const;
      settle('client', frame.id, 'got an empty answer from the proxy, since the server is not running', row);
    },
    stderr(written, build) {
      const report = (): void => {
        const summary = `${server} wrote ${stderrBytes} bytes to stderr`;
        record({ kind: 'mcp.stderr', summary, details: { bytes: stderrBytes } }, build);
        stderrBytes = 0;
      };
      if (stderrBytes === 0) setTimeout(report, stderrIntervalMs).unref();
      stderrBytes += Buffer.byteLength(written);
    },
    closed(reason, hasFailed) {
      for (const [id, { isSubscription }] of open.client)
        if (!isSubscription)
          settle('client', id, 'was left unanswered', { kind: 'mcp.response', status: 'error' });
      isGreeted = false;
      const summary = `Disconnected from ${server}: ${reason}`;
      record({ kind: 'mcp.session.closed', summary, ...(hasFailed && { status: 'error' }) });
    },
  };
}
