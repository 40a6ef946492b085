import type { ReactNode } from 'react';
import type { Invocation, Leaf } from '../../../client/browser.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Notice, Section } from '../../ui/blocks.tsx';
import { JsonView, SourceView } from '../../ui/code-view.tsx';
import { useSource } from './use-reading.ts';

export interface InspectorProps {
  leaf: Leaf;
  invocation?: Invocation;
}

function SourceFile({ leaf, invocation }: InspectorProps): ReactNode {
  const { data, failure } = useSource(leaf.key);
  if (!data) return <Failure of={failure} />;
  return (
    <Section title={data.path}>
      {invocation && invocation.epochId !== data.epochId && (
        <Notice tone="neutral">This is the file as it is now. The run shown used an earlier build.</Notice>
      )}
      <SourceView text={data.text} />
      {data.truncated && <Notice tone="warning">Only the start of this long file is shown.</Notice>}
    </Section>
  );
}

export function Source(props: InspectorProps): ReactNode {
  if (!props.leaf.source) return <p className="muted">This has no source file of its own.</p>;
  return <SourceFile {...props} />;
}

export function Schema({ leaf }: InspectorProps): ReactNode {
  const schemas = { 'Input schema': leaf.inputSchema, 'Result schema': leaf.resultSchema };
  return Object.entries(schemas).map(([title, schema]) => (
    <Section key={title} title={title}>
      {schema ? <JsonView value={schema} /> : <p className="muted">The route declares none.</p>}
    </Section>
  ));
}
