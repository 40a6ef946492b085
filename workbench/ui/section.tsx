import type { ReactNode } from 'react';
import './section.css';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
