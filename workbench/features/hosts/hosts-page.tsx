import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HostDiagnosis } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { DiagnosticList, Failure, withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge, Facts, Section, State } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import './hosts-page.css';

const trustStates = {
  trusted: <State tone="success">Trusted</State>,
  untrusted: <State tone="warning">Not trusted</State>,
  modified: <State tone="warning">Changed since they were trusted</State>,
  unknown: <State tone="neutral">Unknown</State>,
};

const handshakeStates = {
  untried: <State tone="neutral">Not tried</State>,
  running: <State tone="accent">Starting</State>,
  passed: <State tone="success">Answered</State>,
  failed: <State tone="danger">Failed</State>,
  skipped: <State tone="neutral">No server to start</State>,
};

const obstacles = {
  disabled: 'Turned off',
  'hooks-off': 'Hooks turned off',
  untrusted: 'Hooks not trusted',
  unchecked: 'Hooks not checked',
};

function Attachment({ host, attached, epochId, obstacle }: HostDiagnosis): ReactNode {
  const newest = useStatus()?.artifact.activeEpoch?.id;
  if (attached === 'none') return withCode(`Not attached. Run \`agent-bundle dev --install-host ${host}\`.`);
  const kind = attached === 'development' ? 'Development install' : 'Installed';
  return (
    <span className="row wrap">
      <State tone={obstacle ? 'warning' : 'success'}>{obstacle ? obstacles[obstacle] : kind}</State>
      {obstacle && attached === 'development' && <Badge>{kind}</Badge>}
      {epochId && <code>{epochId}</code>}
      {epochId !== newest && <Badge tone="warning">Not the newest build</Badge>}
    </span>
  );
}

function HostCard({ diagnosis }: { diagnosis: HostDiagnosis }): ReactNode {
  const { host, found, version, executable, home, pluginPath, hookTrust, step, diagnostics } = diagnosis;
  const trial = useConnection().api.useMutation('post', '/api/discovery/{host}/handshake');
  const handshake = trial.data?.handshake;
  const failure = failureOf(trial.error);
  return (
    <Section title={hostLabel(host)}>
      <Facts
        facts={{
          Host: (
            <span className="row wrap">
              <State tone={found ? 'success' : 'neutral'}>{found ? 'Installed' : 'Not found'}</State>
              {diagnosis.unobserved && <Badge>Documented, not observed</Badge>}
            </span>
          ),
          Version: version,
          Path: found ? <code>{executable ?? home}</code> : undefined,
          Plugin: <Attachment {...diagnosis} />,
          'Plugin folder': pluginPath && <code>{pluginPath}</code>,
          Hooks: hookTrust && trustStates[hookTrust],
          'To apply your edits': step && (
            <>
              {withCode(step.action)}{' '}
              <span className="muted">
                Only sessions opened before {new Date(step.changedAt).toLocaleTimeString()} need this.
              </span>
            </>
          ),
          'MCP handshake': (
            <span className="row wrap">
              <output aria-label="MCP handshake" className="row wrap">
                {handshakeStates[trial.isPending ? 'running' : (handshake?.state ?? 'untried')]}
                {handshake?.epochId && <code>{handshake.epochId}</code>}
              </output>
              <Button
                aria-disabled={trial.isPending}
                onClick={() => trial.mutate({ params: { path: { host } } })}
              >
                Try handshake
              </Button>
            </span>
          ),
        }}
      />
      <DiagnosticList
        diagnostics={[...diagnostics, ...(handshake?.diagnostics ?? []), ...(failure ? [failure] : [])]}
      />
    </Section>
  );
}

export default function HostsPage(): ReactNode {
  const { data, error, isFetching, refetch } = useConnection().api.useQuery(
    'get',
    '/api/discovery',
    {},
    { staleTime: 0 },
  );

  return (
    <div className="pane">
      <div className="bar">
        <h1>Host diagnostics</h1>
        <output className="muted">{isFetching && 'Looking at the hosts'}</output>
        <span className="push" />
        <Button icon={RefreshCw} aria-disabled={isFetching} onClick={() => refetch()}>
          Look again
        </Button>
      </div>
      <Failure of={error} />
      <div className="scroll padded hosts">
        {data?.hosts.map((diagnosis) => (
          <HostCard key={diagnosis.host} diagnosis={diagnosis} />
        ))}
      </div>
    </div>
  );
}
