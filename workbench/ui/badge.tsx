import type { ReactNode } from 'react';
import type { Tone } from '../../client/words.ts';
import './badge.css';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A state: its words beside a dot, which pulses while the tone is `accent`. */
export function State({ tone, children }: { tone: Tone; children?: ReactNode }): ReactNode {
  return (
    <span className="state" data-tone={tone}>
      {children}
    </span>
  );
}
