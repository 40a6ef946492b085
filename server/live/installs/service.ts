import { existsSync } from 'node:fs';
import type { DevInstall, Diagnostic, Host, HostStep } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allInstalls } from '../../hosts/index.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import type { Adoption } from '../adoption/adoption.ts';
import type { HostSync } from './host-sync.ts';

export interface DevInstalls {
  readonly hosts: readonly Host[];
  /** Undefined for a host that was not asked for. */
  status(host: Host): DevInstall | undefined;
  /** What the user must do in the host to get the last change. A later edit that needs no step leaves it due. */
  step(host: Host): HostStep | undefined;
  /** Resolves when no sync is running or due. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

interface Slot {
  status: DevInstall;
  step?: HostStep;
  /** The epoch that the last sync could not install. */
  failedEpochId?: string;
  queue: Promise<void>;
  sync?: HostSync;
}

function report(reporter: Reporter, status: DevInstall, epochId: string): void {
  reporter.event({ type: 'dev.host.sync', epochId, payload: status });
  if (status.state !== 'failed') return;
  reporter.trace({
    source: 'diagnostic',
    kind: 'diagnostic.host.sync',
    summary: `AB7202 The development install in ${status.host} did not get ${epochId}.`,
    status: 'error',
    correlation: { epochId, host: status.host },
    details: { codes: status.diagnostics.map(({ code }) => code) },
    href: '/problems',
  });
}

/**
 * The install of a server that was killed runs an epoch that this server has just deleted, and may keep the user's
 * ordinary one turned off. So it goes at once, whether or not a build succeeds.
 */
async function removeAbandoned(host: Host, root: string, env: Environment): Promise<Diagnostic[]> {
  try {
    return await new (await import('./host-sync.ts')).HostSync(host, root, env).close();
  } catch (error) {
    const message = `An earlier server's install in ${host} could not be removed: ${errorMessage(error)}`;
    return [diagnostic('AB7333', message, { severity: 'warning' })];
  }
}

interface Deps {
  readonly adoption: Adoption;
  readonly project: Project;
  readonly recorder: Recorder;
}

/** Keeps each host's development install on the adopted epoch, and removes it on closing. */
export function openDevInstalls(
  { adoption, project, recorder }: Deps,
  requested: readonly Host[],
): DevInstalls {
  const hosts = [...new Set(requested)];
  const env = { ...process.env };
  /** What a removal has to say goes to the log, since no sync will report it. */
  function notice(diagnostics: readonly Diagnostic[]): void {
    for (const summary of diagnostics.map(({ code, message }) => `${code} ${message}`))
      recorder.reporter.log({ producer: 'project', kind: 'host.removal', level: 'warning', summary });
  }
  const removing = new Map(
    allInstalls
      .map(({ host }) => host)
      .filter((host) => hosts.includes(host) || existsSync(workPath(project.root, 'dev', host)))
      .map((host) => [host, removeAbandoned(host, project.root, env).then(notice)]),
  );
  const slots = hosts.map(
    (host): Slot => ({
      status: { host, state: 'pending', destination: workPath(project.root, 'dev', host), diagnostics: [] },
      queue: removing.get(host) ?? Promise.resolve(),
    }),
  );
  const slotOf = (host: Host): Slot | undefined => slots.find(({ status }) => status.host === host);
  let isClosing = false;

  async function catchUp(slot: Slot): Promise<void> {
    slot.sync ??= new (await import('./host-sync.ts')).HostSync(slot.status.host, project.root, env);
    const lease = isClosing ? undefined : adoption.lease();
    if (!lease) return;
    if (slot.status.state === 'synced' && slot.status.epochId === lease.epoch.id) return lease.release();
    slot.status = await slot.sync.sync(lease, slot.status);
    const { state, action } = slot.status;
    slot.failedEpochId = state === 'failed' ? lease.epoch.id : undefined;
    if (action) slot.step = { action, changedAt: new Date().toISOString() };
    report(recorder.reporter, slot.status, lease.epoch.id);
  }

  function schedule(due = slots): void {
    for (const slot of due) slot.queue = slot.queue.then(() => catchUp(slot));
  }
  const stopFollowing = adoption.onAdopted(schedule);
  schedule();

  // A build that changes no file brings no adoption, yet is how a user asks for another try.
  const retrying = recorder.events.subscribe((event) => {
    if (event.type !== 'artifact.status' || event.payload.state !== 'active') return;
    schedule(slots.filter(({ failedEpochId }) => failedEpochId === event.epochId));
  });

  return {
    hosts,
    status: (host) => slotOf(host)?.status,
    step: (host) => slotOf(host)?.step,
    async settled() {
      let awaited: Promise<void>[];
      do {
        awaited = slots.map(({ queue }) => queue);
        await Promise.all(awaited);
        await adoption.settled();
      } while (slots.some(({ queue }) => !awaited.includes(queue)));
    },
    async close() {
      isClosing = true;
      stopFollowing();
      await Promise.all([retrying.close(), ...removing.values()]);
      const ends = await Promise.allSettled(
        slots.map((slot) => slot.queue.then(() => slot.sync?.close().then(notice))),
      );
      for (const end of ends) if (end.status === 'rejected') throw end.reason;
    },
  };
}
