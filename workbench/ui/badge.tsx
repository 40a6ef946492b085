import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from '../../client/words.ts';
import './badge.css';

export function Badge({ tone = 'neutral', ...rest }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return <span className="badge" data-tone={tone} {...rest} />;
}

/** A state: its words beside a dot, which pulses while the tone is `accent`. */
export function State({ tone, ...rest }: ComponentProps<'span'> & { tone: Tone }): ReactNode {
  return <span className="state" data-tone={tone} {...rest} />;
}
