import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DocumentNode, Progress, ResourceNode } from '../../../client/browser.ts';
import { Notice } from '../../ui/blocks.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import './document-view.css';

export function ProgressView({ progress: { completed, total, message } }: { progress: Progress }): ReactNode {
  return (
    <div className="muted small document-progress">
      <span>{message ?? 'Working'}</span>
      <span>{total ? `${completed} / ${total}` : completed || null}</span>
      <progress aria-label={message ?? 'Progress'} value={total ? completed : undefined} max={total} />
    </div>
  );
}

function ResourceView({ node: { name, uri, mimeType, text, blob } }: { node: ResourceNode }): ReactNode {
  const isEmbedded = text !== undefined || blob !== undefined;
  return (
    <>
      <div className="row card wrap document-resource">
        <FileText className="muted" />
        {name !== uri && <span>{name}</span>}
        <code className="muted">{uri}</code>
        {isEmbedded && <span className="muted small">Embedded {mimeType}</span>}
      </div>
      {text && <CodeView text={text} />}
      {blob && mimeType?.startsWith('image/') && (
        <DocumentView node={{ kind: 'image', data: blob, mimeType }} />
      )}
    </>
  );
}

export function DocumentView({ node }: { node: DocumentNode }): ReactNode {
  switch (node.kind) {
    case 'result':
      if (node.children.length === 0) return <p className="muted">An empty result.</p>;
      // biome-ignore lint/suspicious/noArrayIndexKey: a node has no identity but its position
      return node.children.map((child, index) => <DocumentView key={index} node={child} />);
    case 'text':
      return <p className="prose">{node.text}</p>;
    case 'markdown':
      return <Markdown text={node.text} />;
    case 'context':
      return (
        <Notice tone="accent">
          <strong>Context for the model</strong>
          {node.text}
        </Notice>
      );
    case 'error':
      return (
        <Notice tone="danger">
          <strong>{node.code}</strong>
          {node.message}
        </Notice>
      );
    case 'json':
      return <JsonView value={node.value} />;
    case 'progress':
      return <ProgressView progress={node} />;
    case 'image':
      return (
        <img
          className="card document-image"
          alt={`Result of type ${node.mimeType}`}
          src={`data:${node.mimeType};base64,${node.data}`}
        />
      );
    case 'audio':
      // biome-ignore lint/a11y/useMediaCaption: an Agent Document carries no captions
      return <audio controls src={`data:${node.mimeType};base64,${node.data}`} />;
    case 'resource':
      return <ResourceView node={node} />;
  }
}
