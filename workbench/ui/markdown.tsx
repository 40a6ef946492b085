import { lazy, type ReactNode, Suspense } from 'react';
import './markdown.css';

const MarkdownBody = lazy(() => import('./markdown-body.tsx'));

export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <Suspense fallback={<p className="markdown-source">{text}</p>}>
        <MarkdownBody text={text} />
      </Suspense>
    </div>
  );
}
