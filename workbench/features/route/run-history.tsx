import { GitCompareArrows, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { InvocationListing, RouteId } from '../../../client/browser.ts';
import { duration, timeOfDay } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useApplication } from '../../shared/connection/project.ts';
import { batched, useStreaming } from '../../shared/connection/streaming.ts';
import { RunBadge } from '../../shared/runs/status-line.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Segments } from '../../ui/select.tsx';
import { surfaceLabel, wordsOf } from './choices.ts';
import { requestOf } from './requests.ts';
import type { RunControls } from './use-run.ts';
import './run-tables.css';
import { navigate } from 'wouter/use-browser-location';
import { useAddress } from '../../ui/address.ts';

const scopes = [{ label: 'This route' }, { label: 'All routes' }] as const;
const keptRuns = 200;
const refreshMs = 100;
const previewLength = 200;

/** Every run that the server keeps, whoever started it. */
function useListings(): InvocationListing[] | undefined {
  const { api, client } = useConnection();
  const { data, refetch } = api.useQuery('get', '/api/routes/invocations', {
    params: { query: { limit: keptRuns } },
  });
  useStreaming(client, async (signal) => {
    const refresh = batched(() => void refetch(), refreshMs, signal);
    const events = client.stream('/api/project/events', { signal, onConnection: refresh });
    for await (const { data: event } of events) if (event?.type === 'route.invocation') refresh();
  });
  return data?.invocations;
}

function previewOf(listing: InvocationListing): string {
  const input = listing.status === 'running' ? '' : JSON.stringify(listing.input);
  return (wordsOf(listing.surface)?.join(' ') || input).slice(0, previewLength);
}

interface HistoryProps {
  routeId: RouteId;
  controls: RunControls;
}

function Row({ listing, routeId, controls }: HistoryProps & { listing: InvocationListing }): ReactNode {
  const { application } = useApplication();
  const against = useAddress().get('against');
  const { id, surface, startedAt, epochId } = listing;
  const isOwn = listing.routeId === routeId;
  const path = isOwn ? '' : application?.leaves.find((leaf) => leaf.routeId === listing.routeId)?.href;
  const shown = controls.runs[0]?.invocation;
  const ended = listing.status === 'running' ? undefined : listing;
  const time = timeOfDay(startedAt);
  return (
    <tr aria-current={controls.runs.some((run) => run.id === id)} data-against={against === id}>
      <th scope="row" title={`It ran on ${epochId}.`}>
        {path === undefined ? time : <Link href={`${path}?invocation=${id}`}>{time}</Link>}
      </th>
      <td>
        <RunBadge listing={listing} />
      </td>
      <td className="run-input truncate" title={previewOf(listing)}>
        {isOwn ? surfaceLabel(surface) : listing.routeId} <code className="muted">{previewOf(listing)}</code>
      </td>
      <td className="muted">{ended && duration(Date.parse(ended.completedAt) - Date.parse(startedAt))}</td>
      <td className="run-action">
        {ended && isOwn && (
          <IconButton
            icon={Play}
            label="Run again"
            aria-disabled={controls.isBusy}
            onClick={() => controls.start([requestOf(ended)], false)}
          />
        )}
      </td>
      <td className="run-action">
        {ended && shown && shown.id !== id && (
          <IconButton
            icon={GitCompareArrows}
            label="Compare with the open run"
            onClick={() => navigate(`?invocation=${shown.id}&against=${id}`)}
          />
        )}
      </td>
    </tr>
  );
}

export default function RunHistory({ routeId, controls }: HistoryProps): ReactNode {
  const [scope, setScope] = useState<string>(scopes[0].label);
  const listings = useListings()?.filter((each) => scope !== scopes[0].label || each.routeId === routeId);
  return (
    <section aria-label="History" className="run-history">
      <div className="bar">
        <h2>History</h2>
        <span className="push" />
        <Segments label="Runs of" segments={scopes} selected={scope} onSelect={setScope} />
      </div>
      <div className="scroll">
        {listings?.length === 0 && (
          <p className="padded muted">
            No runs yet. Press Run: the server keeps its last {keptRuns} until it stops.
          </p>
        )}
        <table aria-label="Runs, newest first" className="run-table">
          <tbody>
            {listings?.map((listing) => (
              <Row key={listing.id} listing={listing} routeId={routeId} controls={controls} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
