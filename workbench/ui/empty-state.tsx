import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './empty-state.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The next step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="row empty-state">
      <span className="empty-state-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      <div className="empty-state-step">{children}</div>
    </div>
  );
}
