import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../client/words.ts';
import { Notice } from './blocks.tsx';
import { Button } from './button.tsx';
import { type DiffLine, diffLines } from './diff-lines.ts';
import './diff-view.css';

const pageLines = 1000;

interface DiffViewProps {
  before: string;
  after: string;
  /** What is compared, for a screen reader. */
  label: string;
}

function Line({ line: { kind, text, before, after } }: { line: DiffLine }): ReactNode {
  const Text = kind === 'added' ? 'ins' : kind === 'removed' ? 'del' : 'span';
  // Otherwise a line that differs only in its ending would look the same on both sides.
  const shown = Text === 'span' ? text : text.replace(/\r$/, '␍');
  return (
    <div className="diff-line" data-kind={kind}>
      <span aria-hidden data-number={before} />
      <span aria-hidden data-number={after} />
      <Text>{shown}</Text>
    </div>
  );
}

export default function DiffBody({ before, after, label }: DiffViewProps): ReactNode {
  const lines = useMemo(() => (before === after ? [] : diffLines(before, after)), [before, after]);
  const [limit, setLimit] = useState(pageLines);
  if (!lines) return <Notice tone="warning">These differ too widely to compare line by line.</Notice>;
  if (lines.length === 0) return <p className="muted">No differences.</p>;
  return (
    <figure aria-label={label} className="card diff-view mono">
      {lines.slice(0, limit).map((line, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its position
        <Line key={position} line={line} />
      ))}
      {lines.length > limit && (
        <Button variant="quiet" onClick={() => setLimit(limit + pageLines)}>
          Show more ({plural(lines.length - limit, 'line')} left)
        </Button>
      )}
    </figure>
  );
}
