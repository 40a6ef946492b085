import { type ComponentProps, Fragment, type ReactNode } from 'react';
import type { Tone } from '../../client/words.ts';
import './blocks.css';

/** Content that scrolls. It takes the focus, so that the keyboard can scroll it too. With a label it is a region. */
export function ScrollArea({ className, ...props }: ComponentProps<'section'>): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <section tabIndex={0} className={className ? `scroll ${className}` : 'scroll'} {...props} />;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="stack section">
      <h2>{title}</h2>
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
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
