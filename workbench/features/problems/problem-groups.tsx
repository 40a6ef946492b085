import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useMemo, useRef } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { DiagnosticItem } from '../../shared/diagnostics/diagnostic-list.tsx';
import { diagnosticKey } from '../../shared/diagnostics/text.ts';
import { ScrollArea } from '../../ui/blocks.tsx';
import type { ProblemGroup } from './problems.ts';
import './problem-groups.css';

type Row = { key: string; group: ProblemGroup; problem?: Diagnostic };

export function countOf(severity: Diagnostic['severity'], count: number): string {
  return plural(count, severity === 'info' ? 'note' : severity);
}

/** Draws only the rows near the view. They differ in height, so each is measured. */
export function ProblemGroups({ groups }: { groups: readonly ProblemGroup[] }): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const rows = useMemo(
    () =>
      groups.flatMap((group): Row[] => [
        { key: `${group.severity}:${group.file ?? ''}`, group },
        ...group.problems.map((problem) => ({ key: diagnosticKey(problem), group, problem })),
      ]),
    [groups],
  );
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => (rows[index]?.problem ? 160 : 32),
    overscan: 8,
  });
  return (
    <ScrollArea ref={scroller} aria-label="Problems by file" className="problem-groups">
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, key, start }) => {
          const row = rows[index];
          if (!row) return null;
          const { group, problem } = row;
          return (
            <div key={key} ref={virtualizer.measureElement} data-index={index} style={{ top: start }}>
              {problem ? (
                <DiagnosticItem diagnostic={problem} />
              ) : (
                <h2 className="row chrome small">
                  <code className="truncate">{group.file ?? 'Project'}</code>{' '}
                  <span className="muted">{countOf(group.severity, group.problems.length)}</span>
                </h2>
              )}
            </div>
          );
        })}
      </div>
    </ScrollArea>
  );
}
