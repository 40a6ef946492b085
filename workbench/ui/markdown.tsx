import { lazy, type ReactNode, Suspense } from 'react';
import './markdown.css';

const MarkdownBody = lazy(() => import('./markdown-body.tsx'));

/** Past this length, parsing would stall the page, so the text is shown as it was written. */
const renderLimit = 100_000;

export function Markdown({ text }: { text: string }): ReactNode {
  const source = <p className="markdown-source">{text}</p>;
  if (text.length > renderLimit) return source;
  return (
    <div className="markdown">
      <Suspense fallback={source}>
        <MarkdownBody text={text} />
      </Suspense>
    </div>
  );
}
