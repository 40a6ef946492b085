import { type ReactNode, useMemo } from 'react';
import { Section } from './blocks.tsx';
import { CopyButton } from './button.tsx';
import { onDemand } from './on-demand.tsx';
import './code-view.css';

/** Past this length, JSON is one text node: a span for each token would stall the page. */
const highlightLimit = 100_000;
const jsonToken = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

interface CodeViewProps {
  text: string;
  /** Keeps columns aligned, as a code frame needs. */
  nowrap?: boolean;
  /** The same text, marked up. */
  children?: ReactNode;
}

export function CodeView({ text, nowrap, children = text }: CodeViewProps): ReactNode {
  return (
    <div className="card code-view" data-nowrap={nowrap}>
      <pre>{children}</pre>
      <CopyButton text={() => text} />
    </div>
  );
}

/** Past this many, a span for each line would stall the page. */
const numberedLimit = 5000;

/** Numbered as diagnostics number them. A long line wraps beside its number. */
export function SourceView({ text }: { text: string }): ReactNode {
  const lines = text.split(/(?<=\n)/);
  if (lines.length > numberedLimit) return <CodeView text={text} />;
  return (
    <CodeView text={text}>
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its position
        <span key={index} data-line={index + 1}>
          {line}
        </span>
      ))}
    </CodeView>
  );
}

/** The text comes from `JSON.stringify`, so one linear pattern is a whole lexer for it. */
function highlight(json: string): ReactNode[] {
  return json.split(jsonToken).map((part, position) => {
    if (position % 2 === 0) return part;
    const token = part.endsWith(':') ? 'key' : part.startsWith('"') ? 'string' : 'literal';
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a token has no identity but its position
      <span key={position} data-token={token}>
        {part}
      </span>
    );
  });
}

export function JsonView({ value }: { value: unknown }): ReactNode {
  const text = useMemo(() => JSON.stringify(value ?? null, null, 2), [value]);
  const marked = useMemo(() => (text.length > highlightLimit ? text : highlight(text)), [text]);
  return <CodeView text={text}>{marked}</CodeView>;
}

/** Nothing, without a value. */
export function JsonSection({ title, value }: { title: string; value: unknown }): ReactNode {
  if (value === undefined) return null;
  return (
    <Section title={title}>
      <JsonView value={value} />
    </Section>
  );
}

/** Nothing, without a text. */
export function CodeSection({ title, text, nowrap }: Partial<CodeViewProps> & { title: string }): ReactNode {
  if (!text) return null;
  return (
    <Section title={title}>
      <CodeView text={text} nowrap={nowrap} />
    </Section>
  );
}

/** The lines that differ between two texts, with a few lines around them. */
export const DiffView = onDemand(() => import('./diff-body.tsx'));
