import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { navigate, usePathname, useSearch } from 'wouter/use-browser-location';
import type { BuildStatus } from '../../client/browser.ts';
import { plural, type Word } from '../../client/words.ts';
import { useProblems } from '../features/problems/use-problems.ts';
import { useConnection } from '../shared/connection/connection.ts';
import { useApplication, useStatus } from '../shared/connection/project.ts';
import { Badge, State } from '../ui/blocks.tsx';
import { useCommand } from '../ui/commands.ts';
import { ThemeSwitch } from '../ui/theme.tsx';
import { type Destination, destinations } from './destinations.ts';
import logo from './logo.svg';
import { Launchers } from './palette/launchers.tsx';
import './header.css';

const buildStates: Record<BuildStatus['state'], Word> = {
  idle: { label: 'Idle', tone: 'success' },
  building: { label: 'Building', tone: 'accent' },
  failed: { label: 'Failed', tone: 'danger' },
};

interface DestinationLinkProps {
  destination: Destination;
  isCurrent: boolean;
  /** The key that leads to it. */
  digit: string;
  children: ReactNode;
}

function DestinationLink({ destination, isCurrent, digit, children }: DestinationLinkProps): ReactNode {
  const { label, resumes } = destination;
  const address = usePathname() + useSearch();
  const [href, setHref] = useState(destination.href);
  if (isCurrent && resumes && href !== address) setHref(address);
  useCommand({
    label,
    group: 'Go to',
    shortcut: { key: digit },
    run: () => navigate(href, { replace: href === address }),
  });
  return (
    <Link
      href={href}
      title={`${label} (${digit})`}
      aria-keyshortcuts={digit}
      aria-current={isCurrent ? 'page' : undefined}
    >
      <destination.icon />
      {label}
      {children}
    </Link>
  );
}

/** No failure is claimed for fixtures that have not run. */
function Failures({ failures, unchecked }: { failures: number; unchecked: number | undefined }): ReactNode {
  if (failures > 0) return <Badge tone="danger">{plural(failures, 'failure')}</Badge>;
  return unchecked ? <Badge tone="warning">{plural(unchecked, 'fixture')} not checked</Badge> : '0 failures';
}

const gateTones = { checking: 'accent', passed: 'success', failed: 'danger' } as const;

/** Nothing, unless the project has `dev.contracts`. */
function GateState(): ReactNode {
  const adoption = useConnection().api.useQuery('get', '/api/project/adoption').data?.adoption;
  if (!adoption || adoption.state === 'off') return null;
  return (
    <output
      aria-label="Contract gate"
      className="row"
      title={`Hosts are given ${adoption.adoptedEpochId ?? 'no epoch yet'}`}
    >
      <State tone={gateTones[adoption.state]}>Gate {adoption.state}</State>
    </output>
  );
}

export function Header({
  current,
  isConnected,
}: {
  current: Destination | undefined;
  isConnected: boolean;
}): ReactNode {
  const status = useStatus();
  const problems = useProblems();
  const failures = problems.filter(({ severity }) => severity === 'error').length;
  const unchecked = useApplication().application?.uncheckedFixtures;
  const build = status && buildStates[status.build.state];
  return (
    <header className="bar chrome header">
      <div className="row header-project">
        <img src={logo} alt="" width={18} height={18} />
        <strong className="truncate" title={status?.name}>
          {status?.name}
        </strong>
      </div>
      <nav aria-label="Workbench">
        {destinations.map((destination, index) => (
          <DestinationLink
            key={destination.href}
            destination={destination}
            isCurrent={destination === current}
            digit={String(index + 1)}
          >
            {destination.href === '/problems' && problems.length > 0 && (
              <span aria-hidden className="header-count">
                {problems.length > 99 ? '99+' : problems.length}
              </span>
            )}
          </DestinationLink>
        ))}
      </nav>
      <div className="row muted small header-status push">
        {build && (
          <>
            <Link href="/problems" className="muted">
              <Failures failures={failures} unchecked={unchecked} />
            </Link>
            <output aria-label="Build" className="row">
              <State tone={isConnected ? build.tone : 'neutral'}>{build.label}</State>
              <code title="The active epoch">{status.artifact.activeEpoch?.id ?? 'no epoch'}</code>
            </output>
            <GateState />
          </>
        )}
        <output aria-label="Connection" className="row" title="The connection to agent-bundle dev">
          <State tone={isConnected ? 'success' : 'danger'}>
            {isConnected ? <span className="header-wide">Connected</span> : 'Disconnected'}
          </State>
        </output>
      </div>
      <div className="header-tools">
        <Launchers isConnected={isConnected} />
        <ThemeSwitch />
      </div>
    </header>
  );
}
