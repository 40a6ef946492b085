import { Cable } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { McpRevision, McpSession, McpSessionRequest, Refusal } from '../../../client/browser.ts';
import { timeOfDay } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState, Section } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { Select, type SelectOption } from '../../ui/select.tsx';

export const protocolPath = '/advanced/protocol';

interface Opener {
  open(request: McpSessionRequest, onOpened?: () => void): void;
  sessionHref(session: McpSession): string;
  isPending: boolean;
  error: Refusal | null;
}

/** Opens a session and goes to it. The chosen item stays chosen, if the server is the same. */
export function useOpen(): Opener {
  const address = useAddress();
  const { mutate, isPending, error } = useConnection().api.useMutation('post', '/api/mcp/sessions');
  function sessionHref({ id, binding: { serverName: server } }: McpSession): string {
    const item = server === address.get('server') ? address.get('item') : '';
    return address.at(protocolPath, { session: id, server, item, entry: '' });
  }
  function open(body: McpSessionRequest, onOpened?: () => void): void {
    function onSuccess({ session }: { session: McpSession }): void {
      onOpened?.();
      navigate(sessionHref(session));
    }
    mutate({ body: { ...body, offersSampling: true } }, { onSuccess });
  }
  return { open, sessionHref, isPending, error };
}

const timeouts = [
  [30_000, 'Time out after 30 s'],
  [300_000, 'Time out after 5 min'],
  [3_600_000, 'Time out after 1 h'],
] as const;

export const revisions: SelectOption<McpRevision>[] = [
  ['auto', 'Newest revision'],
  '2026-07-28',
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
];

export function SessionList({ notice }: { notice?: ReactNode }): ReactNode {
  const { data, error, refetch } = useConnection().api.useQuery(
    'get',
    '/api/mcp/sessions',
    {},
    { gcTime: 0 },
  );
  const [revision, setRevision] = useState<McpRevision>('auto');
  const [timeoutMs, setTimeoutMs] = useState<number>(timeouts[0][0]);
  const opener = useOpen();
  const status = useStatus();
  useEffect(() => {
    if (status) void refetch();
  }, [status, refetch]);
  if (!data) return <Failure of={error} />;
  if (data.servers.length + data.sessions.length === 0)
    return (
      <EmptyState icon={Cable} title="This build has no MCP server">
        Add a tool under <code>src/mcp</code>, or a server to the plugin’s config.
      </EmptyState>
    );
  return (
    <div className="scroll">
      <div className="padded stack protocol-start">
        {notice}
        <div className="row wrap">
          <p className="muted">Start a server as a host would, and see every frame.</p>
          <span className="push" />
          <Select aria-label="Timeout" options={timeouts} value={timeoutMs} onChange={setTimeoutMs} />
          <Select
            aria-label="Protocol revision"
            options={revisions}
            value={revision}
            onChange={setRevision}
          />
        </div>
        <Section title="Servers">
          {data.servers.map(({ name, transport, targets }) => (
            <div key={name} className="row wrap card protocol-card">
              <strong className="truncate">{name}</strong>
              <Badge>{transport}</Badge>
              <span className="push muted">Connect as</span>
              {targets.map((target) => (
                <Button
                  key={target}
                  aria-label={`Connect to ${name} as ${target}`}
                  disabled={opener.isPending}
                  onClick={() => opener.open({ serverName: name, target, revision, timeoutMs })}
                >
                  {target}
                </Button>
              ))}
            </div>
          ))}
        </Section>
        <Failure of={opener.error} />
        {data.sessions.length > 0 && (
          <Section title="Open sessions">
            {data.sessions.map((session) => (
              <Link
                key={session.id}
                href={opener.sessionHref(session)}
                className="row wrap card protocol-card"
              >
                <strong className="truncate">{session.binding.serverName}</strong>
                <Badge>{session.binding.target}</Badge>
                {session.binding.epochId !== data.epochId && <Badge tone="warning">older build</Badge>}
                <span className="push muted">{timeOfDay(session.createdAt)}</span>
              </Link>
            ))}
          </Section>
        )}
      </div>
    </div>
  );
}
