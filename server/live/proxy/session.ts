import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import {
  cancelledId,
  type Frame,
  failure,
  isId,
  isRequest,
  type RequestFrame,
  type RequestId,
} from '../../base/jsonrpc/frames.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import { createFrameTrace } from '../../invoke/mcp/frame-trace.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import type { Adoption } from '../adoption/adoption.ts';
import type { SessionAliases } from '../receipts/aliases.ts';
import { findServer, launchAs, type Requester } from './launch.ts';
import { isSessionId } from './link.ts';
import { createSetup, isHandshake, listChanges, standIn } from './setup.ts';
import { openUpstream, type Upstream } from './upstream.ts';

export interface ProxyDeps {
  readonly adoption: Adoption;
  readonly aliases: SessionAliases;
  readonly project: Project;
  readonly recorder: Recorder;
}

/** The way back to a client. */
export interface Downstream {
  send(frame: Frame, relatedRequestId?: RequestId): void;
  stderr?(text: string): void;
  close(): void;
}

/** One client's connection, across every epoch that is adopted while it lasts. */
export interface ProxySession {
  receive(frame: Frame): void;
  /** Takes over what the client had set up with an earlier dev server. Call it in the turn that opens the session. */
  resume(requests: readonly Frame[]): void;
  /** What has gone wrong with its servers since the last build was adopted. */
  faults(): readonly Diagnostic[];
  close(reason: string): Promise<void>;
}

export function openSession(
  { adoption, aliases, project, recorder: { reporter } }: ProxyDeps,
  mcpSessionId: string,
  requester: Requester,
  client: Downstream,
): ProxySession {
  const { server, target: host, devSession, hostSession } = requester;
  const sessionId = (): string | undefined => (devSession ? aliases.resolve(devSession) : hostSession);
  // A hook's receipt also tells which session runs in a terminal, but a plugin may have no hook that runs.
  function onSessionNamed(named: string): void {
    if (devSession && isSessionId(named)) aliases.attach(devSession, named, host);
  }
  const trace = createFrameTrace(reporter, { server, mcpSessionId, host, sessionId, onSessionNamed });
  const setup = createSetup();
  const running = new Set<Upstream>();
  let current: Upstream | undefined;
  let triedEpochId: string | undefined;
  let absence = diagnostic('AB8024', 'No build has been adopted yet.');
  let wasServed = false;
  let isClosed = false;
  /** Frames wait here during a switch, so that a call made after an adoption meets the new build. */
  let held: Frame[] = [];
  let switches = 0;
  let lastSwitch = Promise.resolve();
  let faults: readonly Diagnostic[] = [];

  function setFaults(next: readonly Diagnostic[]): void {
    if (faults.length + next.length > 0) reporter.event({ type: 'proxy.faults', payload: { server } });
    faults = next;
  }

  function report(found: Diagnostic, { epoch }: EpochLease): void {
    const summary = `${found.code}: ${found.message}`;
    setFaults([...faults, found]);
    const context = { mcpSessionId, epochId: epoch.id, host, sessionId: sessionId() };
    client.stderr?.(`${summary}\n`);
    reporter.log({ producer: 'mcp', kind: 'server.fault', level: found.severity, summary, context });
  }

  /** Without a lease, the frame is the proxy's own. */
  function tell(frame: Frame, lease?: EpochLease, call?: RequestFrame): void {
    if (isClosed) return;
    if (frame.error !== undefined && call) setup.forget(call);
    client.send(frame, call?.id);
    if (lease) trace.frame('server', frame, lease);
    else trace.stoodIn(frame);
  }

  function onEnded(upstream: Upstream, how: string): void {
    const { lease, calls } = upstream;
    const found = diagnostic('AB8024', `The server "${server}" of build ${lease.epoch.id} ${how}.`);
    running.delete(upstream);
    if (upstream === current && !isClosed) {
      current = undefined;
      absence = found;
      report(found, lease);
    }
    for (const call of calls.values()) {
      const answer = isHandshake(call) ? standIn(call, server, found, wasServed) : failure(call.id, found);
      tell(answer, undefined, call);
    }
  }

  function start(lease: EpochLease): Upstream {
    let isNoisy = false;
    const upstream = openUpstream({
      ...launchAs(lease, findServer(lease, requester), requester, project.root),
      lease,
      onFrame(frame, call) {
        wasServed ||= frame.result !== undefined;
        tell(frame, lease, call);
      },
      onStderr(text) {
        client.stderr?.(text);
        trace.stderr(text, lease);
      },
      onNoise(line) {
        const message = `The server "${server}" wrote a line to stdout that is not JSON-RPC.`;
        if (!isNoisy) report(diagnostic('AB8031', message), lease);
        client.stderr?.(`${line}\n`);
        isNoisy = true;
      },
    });
    running.add(upstream);
    void upstream.ended.then((how) => onEnded(upstream, how));
    return upstream;
  }

  async function switchTo(lease: EpochLease): Promise<void> {
    const before = current;
    setFaults([]);
    let next: Upstream | undefined;
    try {
      next = start(lease);
    } catch (error) {
      // No save mends an option that is not set, so that refusal keeps its own fix.
      const isUnset = error instanceof DiagnosticError && error.code === 'AB5428';
      absence = isUnset ? error.diagnostic : diagnostic('AB8024', errorMessage(error));
      report(absence, lease);
      lease.release();
    }
    const requests = setup.requests();
    const fault = await next?.prime(requests);
    if (isClosed) return;
    if (fault) {
      const message = `The server "${server}" of build ${lease.epoch.id} ${fault}.`;
      absence = diagnostic('AB8024', message);
      report(diagnostic('AB8032', message), lease);
      void next?.close();
      return;
    }
    current = next;
    wasServed ||= next !== undefined && requests.length > 0;
    before?.retire();
    const announced = (next?.offered() ?? []).filter((list) => listChanges(setup, list).length > 0);
    if (announced.length > 0) trace.announced(announced, lease);
    for (const frame of announced.flatMap((list) => listChanges(setup, list))) client.send(frame);
  }

  async function adopt(): Promise<void> {
    let lease = adoption.lease();
    if (!lease) await adoption.settled();
    lease ??= adoption.lease();
    // Each epoch gets one start, so a server that crashed stays failed until the next.
    if (!lease || isClosed || lease.epoch.id === triedEpochId) return lease?.release();
    triedEpochId = lease.epoch.id;
    await switchTo(lease);
  }

  function follow(): void {
    switches += 1;
    lastSwitch = lastSwitch.then(adopt).finally(() => {
      switches -= 1;
      if (switches > 0) return;
      const waiting = held;
      held = [];
      for (const frame of waiting) receive(frame);
    });
  }

  /** The server that an answer, a call that brings one, or a cancellation is meant for, which may be an earlier epoch's. */
  function addressee(frame: Frame): Upstream | undefined {
    const { requestState } = fields(frame.params);
    if (requestState !== undefined)
      return [...running].find(({ unfinished }) => unfinished.has(requestState));
    const cancelled = cancelledId(frame);
    const answered = frame.method === undefined ? frame.id : undefined;
    return [...running].find(({ calls, questions }) =>
      isId(answered) ? questions.has(answered) : cancelled !== undefined && calls.has(cancelled),
    );
  }

  function receive(frame: Frame): void {
    if (isClosed) return;
    const owner = addressee(frame);
    if (!owner && frame.method === undefined) return;
    if (!owner && switches > 0) return void held.push(frame);
    const upstream = owner ?? current;
    setup.note(frame);
    upstream?.send(frame);
    trace.frame('client', frame, upstream?.lease);
    if (!upstream && isRequest(frame)) tell(standIn(frame, server, absence, wasServed), undefined, frame);
  }

  trace.started();
  const stopFollowing = adoption.onAdopted(follow);
  follow();
  return {
    receive,
    resume: (requests) => requests.forEach(setup.note),
    faults: () => faults,
    async close(reason) {
      if (!isClosed) {
        isClosed = true;
        stopFollowing();
        setFaults([]);
        trace.closed(reason);
        client.close();
      }
      await Promise.all([...running].map((upstream) => upstream.close()));
    },
  };
}
