import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, Fragment, type ReactNode } from 'react';
import type { Tone } from '../../client/words.ts';
import './blocks.css';
import './badge.css';

/** Content that scrolls. It takes the focus, so that the keyboard can scroll it too. With a label it is a region. */
export function ScrollArea({ className, ...props }: ComponentProps<'section'>): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <section tabIndex={0} className={className ? `scroll ${className}` : 'scroll'} {...props} />;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="stack section">
      <h2 className="caption">{title}</h2>
      {children}
    </section>
  );
}

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="prose notice" data-tone={tone}>
      {children}
    </div>
  );
}

/** Names beside values. A name without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value !== undefined && (
            <Fragment key={name}>
              <dt className="muted small">{name}</dt>
              <dd className="mono">{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The next step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <span className="muted empty-state-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      <div className="muted empty-state-step">{children}</div>
    </div>
  );
}

export function Badge({ tone = 'neutral', ...rest }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return <span className="badge" data-tone={tone} {...rest} />;
}

/** A state: its words beside a dot, which pulses while the tone is `accent`. */
export function State({ tone, ...rest }: ComponentProps<'span'> & { tone: Tone }): ReactNode {
  return <span className="state" data-tone={tone} {...rest} />;
}
