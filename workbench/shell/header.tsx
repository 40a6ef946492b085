import { Contrast } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { Link } from 'wouter';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import type { BuildStatus } from '../../client/browser.ts';
import { useStatus } from '../connection/project.ts';
import logo from '../logo.svg';
import { problemsOf } from '../problems/problems.ts';
import { Badge, State, type Tone } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { useStored } from '../ui/stored.ts';
import { type Destination, destinations } from './destinations.ts';
import './header.css';

const buildStates: Record<BuildStatus['state'], { label: string; tone: Tone }> = {
  idle: { label: 'Idle', tone: 'success' },
  building: { label: 'Building', tone: 'accent' },
  failed: { label: 'Failed', tone: 'danger' },
};

function DestinationLink({
  destination,
  isCurrent,
}: {
  destination: Destination;
  isCurrent: boolean;
}): ReactNode {
  const address = usePathname() + useSearch();
  const [href, setHref] = useState(destination.href);
  if (isCurrent && destination.resumes && href !== address) setHref(address);
  return (
    <Link href={href} aria-current={isCurrent ? 'page' : undefined}>
      <destination.icon />
      {destination.label}
    </Link>
  );
}

/** Choosing the system's own theme goes back to following the system. */
function ThemeSwitch(): ReactNode {
  const [theme, setTheme] = useStored('theme');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [theme]);
  function toggle(): void {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (theme ?? system) === 'dark' ? 'light' : 'dark';
    setTheme(next === system ? undefined : next);
  }
  return <IconButton icon={Contrast} label="Switch between light and dark" onClick={toggle} />;
}

export function Header({
  current,
  isConnected,
}: {
  current: Destination | undefined;
  isConnected: boolean;
}): ReactNode {
  const status = useStatus();
  const failures = problemsOf(status).filter(({ severity }) => severity === 'error').length;
  const build = status && buildStates[status.build.state];
  return (
    <header className="bar header">
      <div className="header-project">
        <img src={logo} alt="" width={18} height={18} />
        <strong className="truncate">{status?.name}</strong>
      </div>
      <nav aria-label="Workbench">
        {destinations.map((destination) => (
          <DestinationLink
            key={destination.href}
            destination={destination}
            isCurrent={destination === current}
          />
        ))}
      </nav>
      <div className="header-status push">
        {build && (
          <>
            <Link href="/problems" className="muted">
              {failures > 0 ? <Badge tone="danger">{plural(failures, 'failure')}</Badge> : '0 failures'}
            </Link>
            <output aria-label="Build">
              <State tone={isConnected ? build.tone : 'neutral'}>{build.label}</State>
              <code title="The active epoch">{status.artifact.activeEpoch?.id ?? 'no epoch'}</code>
            </output>
          </>
        )}
        <output aria-label="Connection">
          <State tone={isConnected ? 'success' : 'danger'}>
            {isConnected ? 'Connected' : 'Disconnected'}
          </State>
        </output>
      </div>
      <ThemeSwitch />
    </header>
  );
}
