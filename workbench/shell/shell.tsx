import { Compass } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Outage } from '../shared/connection/connection.ts';
import { useProjectEvents, useStatus } from '../shared/connection/project.ts';
import { EmptyState } from '../ui/blocks.tsx';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { destinations } from './destinations.ts';
import { Gate } from './gate.tsx';
import { Header } from './header.tsx';
import './shell.css';

function NotFound(): ReactNode {
  return (
    <EmptyState icon={Compass} title="There is no page at this address">
      Go to <Link href="/">Application</Link>.
    </EmptyState>
  );
}

export function Shell({ outage, onLost }: { outage: Outage | undefined; onLost: () => void }): ReactNode {
  useProjectEvents(onLost);
  const [path] = useLocation();
  const name = useStatus()?.name;
  const current = destinations.find(({ paths }) => paths.test(path));
  const Page = current?.page ?? NotFound;
  // No new page is drawn during an outage: its import would fail, and go on failing until a refresh.
  const [reached, setReached] = useState(current);
  if (!outage && reached !== current) setReached(current);
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(path);
  // A link that leaves its page takes the focus with it, and Tab would start again from the top.
  useEffect(() => {
    if (lastPath.current !== path && document.activeElement === document.body) main.current?.focus();
    lastPath.current = path;
  }, [path]);
  return (
    <div className="pane">
      <title>{[current?.label, name, 'Workbench'].filter(Boolean).join(' · ')}</title>
      {/* biome-ignore lint/a11y/useValidAnchor: it does lead to a part of the page. */}
      <a
        href="#main"
        className="button shell-skip"
        onClick={(event) => {
          // Following it would put a hash in the address.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        Skip to the page
      </a>
      <Header current={current} isConnected={!outage} />
      <main id="main" ref={main} tabIndex={-1} className="pane shell-main">
        <div className="pane" inert={outage !== undefined}>
          <ErrorBoundary resetKey={path}>
            <Suspense key={current?.href}>{reached === current && <Page />}</Suspense>
          </ErrorBoundary>
        </div>
        {outage && (
          <div className="shell-gate">
            <Gate outage={outage} />
          </div>
        )}
      </main>
    </div>
  );
}
