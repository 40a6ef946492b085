import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';
import './notice.css';

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone}>
      {children}
    </div>
  );
}
