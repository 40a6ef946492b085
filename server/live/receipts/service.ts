import { rm } from 'node:fs/promises';
import type { HookReceipt, Host, ReceiptEndpoint } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import type { Access } from '../../base/net/access.ts';
import { writePrivateFile } from '../../base/store/files.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { hooksOf } from '../../plugin/hooks/hooks.ts';
import { endpointFile } from '../../runtime/events/endpoint.ts';
import type { Adoption } from '../adoption/adoption.ts';
import type { SessionAliases } from './aliases.ts';
import { watchRunningHooks } from './running.ts';
import { traceEntriesOf } from './trace-entries.ts';

type Listener = (receipt: HookReceipt) => void;

export interface Receipts {
  accept(receipt: HookReceipt): void;
  /** Calls the listener with each receipt, once it is in the trace and its envelope is in the spool. */
  onReceipt(listener: Listener): () => void;
  close(): Promise<void>;
}

interface Deps {
  readonly access: Access;
  readonly adoption: Adoption;
  readonly aliases: SessionAliases;
  readonly project: Project;
  readonly recorder: Recorder;
}

export function openReceipts({ access, adoption, aliases, project, recorder: { reporter } }: Deps): Receipts {
  const listeners = new Set<Listener>();
  const address: ReceiptEndpoint = { version: 1, url: access.origin, token: access.secrets.receiptToken };
  const running = watchRunningHooks(project.root, accept);
  let hostsWithStartHook: Host[] = [];
  let closed = false;

  function followAdoption(): void {
    const lease = adoption.lease();
    hostsWithStartHook = (lease ? hooksOf(lease.manifest) : [])
      // One with a matcher may not hear the start that follows /clear.
      .filter(({ event, matcher }) => event === 'session/start' && !matcher)
      .map(({ host }) => host);
    const spool = lease?.dev.captureEvents === false ? undefined : workPath(project.root, 'captures');
    lease?.release();
    const endpoint: ReceiptEndpoint = { ...address, spool, running: running.open() };
    writePrivateFile(project.root, endpointFile, `${JSON.stringify(endpoint)}\n`);
  }
  followAdoption();
  const stopFollowing = adoption.onAdopted(followAdoption);

  /** A hook of the session before /clear may report late, so only a start moves an alias, if the plugin hears starts. */
  function namesCurrentSession({ execution: { event, host }, lineage }: HookReceipt): boolean {
    if (lineage.agentId || event === 'session/end') return false;
    return event === 'session/start' || !hostsWithStartHook.includes(host);
  }

  function attach(receipt: HookReceipt, devSession: string, sessionId: string): void {
    if (aliases.resolve(devSession) === devSession || namesCurrentSession(receipt))
      aliases.attach(devSession, sessionId, receipt.execution.host);
  }

  function accept(receipt: HookReceipt): void {
    if (closed) throw new DiagnosticError('AB8247', 'The server is stopping.', { status: 409 });
    const { devSession, identity, execution } = receipt;
    running.reported(execution.executionId);
    const sessionId = identity.sessionId ?? identity.conversationId;
    if (devSession && sessionId) attach(receipt, devSession, sessionId);
    const group = sessionId ?? (devSession && aliases.resolve(devSession));
    for (const entry of traceEntriesOf(receipt, group)) reporter.trace(entry);
    for (const listener of listeners) listener(receipt);
  }

  return {
    accept,
    onReceipt(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      closed = true;
      stopFollowing();
      running.close();
      await rm(workPath(project.root, endpointFile), { force: true });
    },
  };
}
