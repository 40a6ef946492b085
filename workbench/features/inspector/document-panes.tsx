import type { ComponentType } from 'react';
import type { EmittedDocument, Leaf } from '../../../client/browser.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { DiffView } from '../../ui/diff-view.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { InspectorProps } from './inspector.tsx';
import { Resource } from './resource.tsx';
import { useReading, useSource } from './use-reading.ts';

function ofDocument(
  View: ComponentType<{ leaf: Leaf; document: EmittedDocument; epochId: string }>,
): ComponentType<InspectorProps> {
  return function DocumentPane({ leaf }) {
    const { data, failures } = useReading(leaf.key);
    return data?.document ? (
      <View leaf={leaf} document={data.document} epochId={data.epochId} />
    ) : (
      <DiagnosticList diagnostics={failures} />
    );
  };
}

export const Differences = ofDocument(function Differences({ leaf, document }) {
  const { data: source, failures } = useSource(leaf.key);
  if (!source) return <DiagnosticList diagnostics={failures} />;
  return (
    <>
      <Facts facts={{ Source: source.path, Generated: document.path }} />
      {(source.truncated || document.truncated) && (
        <Notice tone="warning">Only the start of this long file is compared.</Notice>
      )}
      {source.text === document.text ? (
        <p className="muted">The generated document has the same text as its source.</p>
      ) : (
        <DiffView before={source.text} after={document.text} label="From source to generated" />
      )}
    </>
  );
});

export const Frontmatter = ofDocument(({ document: { frontmatter } }) =>
  frontmatter ? <CodeView text={frontmatter} /> : <p className="muted">This document has no frontmatter.</p>,
);

export const Resources = ofDocument(({ document: { resources }, epochId }) => {
  if (resources.length === 0)
    return <p className="muted">None. Put a file beside SKILL.md, and it ships with the skill.</p>;
  return (
    <>
      <div>
        {resources.map((resource) => (
          <Resource key={resource.path} resource={resource} epochId={epochId} />
        ))}
      </div>
      <p className="muted">A resource costs no context until the model reads it.</p>
    </>
  );
});
