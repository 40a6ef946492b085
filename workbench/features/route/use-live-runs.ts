import { useState } from 'react';
import type { Client } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { hostIds } from '../../shared/connection/server.ts';
import { batched, useStreaming } from '../../shared/connection/streaming.ts';
import { advance, type LiveRun } from '../../shared/runs/live-run.ts';

const frameMs = 16;

/** Follows a run that is live or recorded: the stream replays what is retained, and ends with the invocation. */
async function follow(
  client: Client,
  id: string,
  signal: AbortSignal,
  show: (run: LiveRun) => void,
): Promise<void> {
  let run: LiveRun = { id, phase: 'running' };
  const showSoon = batched(() => show(run), frameMs, signal);
  for await (const { data, error } of client.stream('/api/routes/invocations/{invocationId}/stream', {
    params: { path: { invocationId: id } },
    signal,
    onConnection: showSoon,
  })) {
    run = error ? { id, phase: 'refused', refusal: error.diagnostic } : advance(run, data);
    showSoon();
  }
  if (!signal.aborted) show(run);
}

/** At most one for each host, since an address that names many would take all of the browser's connections. */
const idsIn = (list: string): string[] =>
  [...new Set(list.split(',').filter(Boolean))].slice(0, hostIds().length);

/** The runs in a list of ids with commas between them. */
export function useLiveRuns(list: string): LiveRun[] {
  const { client } = useConnection();
  const [shown, setShown] = useState<LiveRun[]>([]);
  useStreaming(list, async (signal) => {
    const ids = idsIn(list);
    // A page that comes back into view reads the stream again, and a run that has ended must not show as running meanwhile.
    const show = (run: LiveRun): void =>
      setShown((last) =>
        last.some(({ id, phase }) => id === run.id && phase === 'ended')
          ? last
          : [...last.filter(({ id }) => id !== run.id && ids.includes(id)), run],
      );
    await Promise.all(ids.map((id) => follow(client, id, signal, show)));
  });
  return idsIn(list).map((id) => shown.find((run) => run.id === id) ?? { id, phase: 'loading' });
}
