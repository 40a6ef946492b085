import { Agent } from 'agent-bundle/runtime';
import type { ReactElement } from 'react';

export function Table({ columns, rows }: { columns: string[]; rows: (string | number)[][] }): ReactElement {
  const lines = [columns, columns.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell) => String(cell).replace(/[|\\*_<[`]/g, '\\$&')).join(' | ')} |`,
  );
  return <Agent.Markdown>{lines.join('\n')}</Agent.Markdown>;
}

export function NoHistory({ root }: { root: string }): ReactElement {
  return <Agent.Error code="no-history">{`${root} is not in a git repository with commits.`}</Agent.Error>;
}
