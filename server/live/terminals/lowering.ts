import type { HostSession } from '../../../generated/types.ts';
import type { TraceDraft } from '../../base/trace/types.ts';
import { labelOf } from '../../hosts/wire/index.ts';

type Change = Pick<TraceDraft, 'kind' | 'summary' | 'status' | 'details'>;

function changeOf({ host, state, exitCode, signal }: HostSession): Change {
  const name = labelOf(host);
  if (state === 'running') return { kind: 'session.started', summary: `${name} started in a terminal` };
  const details = { exitCode, signal };
  if (state === 'terminated')
    return { kind: 'session.terminated', summary: `${name} was terminated`, details };
  return {
    kind: 'session.exited',
    summary: signal ? `${name} was ended by ${signal}` : `${name} exited with ${exitCode}`,
    status: exitCode === 0 ? 'ok' : 'error',
    details,
  };
}

/** The trace entry for the state that a terminal has just entered. `sessionId` is the session that it is grouped under. */
export function lowerSession(session: HostSession, sessionId: string): TraceDraft {
  const { id, host, authority } = session;
  return {
    ...changeOf(session),
    source: 'session',
    correlation: { host, epochId: authority.epochId, sessionId },
    href: `/sessions?session=${id}`,
  };
}
