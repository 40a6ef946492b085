import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { McpLogLevel } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Facts, Section } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { member, printJson } from '../../ui/json.ts';
import { OutcomeView } from './outcome-view.tsx';
import type { Live, SessionProps } from './use-session.ts';

const levels: McpLogLevel[] = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
];

function InspectorLauncher({ sessionId }: { sessionId: string }): ReactNode {
  const launch = useConnection().api.useMutation('post', '/api/inspector/launch');
  const url = launch.data?.status.url;
  return (
    <>
      <div className="row wrap">
        <Button disabled={launch.isPending} onClick={() => launch.mutate({ body: { sessionId } })}>
          {launch.isPending ? 'Starting MCP Inspector' : 'Start MCP Inspector'}
        </Button>
        {url && (
          <a className="button" data-variant="quiet" href={url} target="_blank" rel="noreferrer">
            <ExternalLink />
            Open it
          </a>
        )}
      </div>
      <Failure of={launch.error} />
    </>
  );
}

function LaunchConfig({ live, serverName }: { live: Live; serverName: string }): ReactNode {
  const { data } = useConnection().api.useQuery('get', '/api/mcp/sessions/{sessionId}/config', {
    params: live.params,
  });
  if (!data) return null;
  const { transport, omitted, ...launch } = data.config;
  const file = { mcpServers: { [serverName]: { type: transport, ...launch } } };
  return (
    <Section title="Launch config">
      <JsonView value={file} />
      {omitted.length > 0 && <p className="muted">Left out, as they may be secret: {omitted.join(', ')}.</p>}
      <div className="row wrap">
        <a
          className="button"
          data-variant="plain"
          download="mcp.json"
          href={`data:application/json,${encodeURIComponent(printJson(file))}`}
        >
          <Download />
          Download
        </a>
      </div>
      <InspectorLauncher sessionId={live.params.path.sessionId} />
    </Section>
  );
}

export function ServerPane({ live, session }: SessionProps): ReactNode {
  const { binding, connection, logLevel = '', subscriptions } = session;
  const { serverInfo, capabilities, instructions } = connection;
  function setLevel(chosen: string): void {
    const level = levels.find((each) => each === chosen);
    if (level) void live.send('server', { operation: 'logging/setLevel', level });
  }
  return (
    <div className="scroll padded stack">
      <Facts
        facts={{
          Server: serverInfo && `${serverInfo.name} ${serverInfo.version}`,
          Revision: connection.protocolVersion,
          Transport: connection.transport,
          Target: binding.target,
          Epoch: <code>{binding.epochId}</code>,
          Offers: capabilities && Object.keys(capabilities).join(', '),
          Subscribed: subscriptions.join(', ') || undefined,
        }}
      />
      <div className="row wrap">
        <Button onClick={() => live.send('server', { operation: 'ping' })}>Ping</Button>
        <Button onClick={() => live.send('server', { operation: 'initialize' })}>Show handshake</Button>
        {member(capabilities, 'logging') !== undefined && (
          <select aria-label="Log level" value={logLevel} onChange={({ target }) => setLevel(target.value)}>
            <option value="" disabled>
              Log level
            </option>
            {levels.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </select>
        )}
      </div>
      <OutcomeView live={live} name="server" />
      <LaunchConfig live={live} serverName={binding.serverName} />
      {instructions && (
        <Section title="Instructions">
          <p className="prose">{instructions}</p>
        </Section>
      )}
    </div>
  );
}
