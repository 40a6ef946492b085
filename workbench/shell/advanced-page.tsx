import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { EmptyState } from '../ui/blocks.tsx';
import { sections } from './sections.ts';
import './advanced-page.css';

export default function AdvancedPage(): ReactNode {
  const [path] = useLocation();
  const [, root, name] = path.split('/');
  if (root === 'advanced' && !name) return <Redirect replace to={`/advanced/${sections[0].id}`} />;
  const current = sections.find(({ id }) => id === name);
  return (
    <div className="pane">
      <nav aria-label="Advanced" className="bar advanced-sections">
        {sections.map(({ id, label }) => (
          <Link
            key={id}
            className="row caption"
            href={`/advanced/${id}`}
            aria-current={id === name ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      {current ? (
        <current.page />
      ) : (
        <EmptyState icon={Compass} title="Advanced has no such section">
          Choose one above.
        </EmptyState>
      )}
    </div>
  );
}
