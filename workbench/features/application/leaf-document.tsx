import type { ReactNode } from 'react';
import type { Leaf } from '../../../client/browser.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { useReading } from '../inspector/use-reading.ts';
import './leaf-summary.css';

/** A skill, command, agent or rule, as the build emitted it. */
export default function LeafDocument({ leaf }: { leaf: Leaf }): ReactNode {
  const { data, failures } = useReading(leaf.key);
  return (
    <ScrollArea aria-label="Document">
      <DiagnosticList diagnostics={failures} />
      <div className="leaf-summary">
        {leaf.description && <p className="muted">{leaf.description}</p>}
        {data?.document && <Markdown text={data.document.body} />}
        {data?.document?.truncated && (
          <Notice tone="warning">Only the start of this long document is shown.</Notice>
        )}
      </div>
    </ScrollArea>
  );
}
