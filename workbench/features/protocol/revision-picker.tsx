import type { ReactNode } from 'react';
import type { McpRevision } from '../../../client/browser.ts';

const revisions: McpRevision[] = [
  'auto',
  '2026-07-28',
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
];

export function RevisionPicker({
  value,
  onChange,
}: {
  value: McpRevision;
  onChange: (revision: McpRevision) => void;
}): ReactNode {
  return (
    <select
      aria-label="Protocol revision"
      value={value}
      onChange={({ target }) => onChange(revisions[target.selectedIndex] ?? 'auto')}
    >
      {revisions.map((revision) => (
        <option key={revision} value={revision}>
          {revision === 'auto' ? 'Newest revision' : revision}
        </option>
      ))}
    </select>
  );
}
