import { type ComponentType, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { EmittedDocument, Leaf, SkillResource } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { useEpochFile } from '../../shared/connection/project.ts';
import { DiagnosticList, Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge, Facts, Notice } from '../../ui/blocks.tsx';
import { CodeView, DiffView } from '../../ui/code-view.tsx';
import { evalsPath } from '../evals/address.ts';
import { useEvalSource } from '../evals/source.tsx';
import type { InspectorProps } from './leaf-panes.tsx';
import { useReading, useSource } from './use-reading.ts';

function ofDocument(
  View: ComponentType<{ leaf: Leaf; document: EmittedDocument; epochId: string }>,
): ComponentType<InspectorProps> {
  return function DocumentPane({ leaf }) {
    const { data, failure } = useReading(leaf.key);
    return data?.document ? (
      <View leaf={leaf} document={data.document} epochId={data.epochId} />
    ) : (
      <Failure of={failure} />
    );
  };
}

export const Differences = ofDocument(function Differences({ leaf, document }) {
  const { data: source, failure } = useSource(leaf.key);
  if (!source) return <Failure of={failure} />;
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

interface ResourceProps {
  resource: SkillResource;
  epochId: string;
}

function Content({ resource: { path }, epochId }: ResourceProps): ReactNode {
  const { data, failure } = useEpochFile(epochId, path);

  if (!data) return <Failure of={failure} />;
  if (data.text === undefined) return <p className="muted">This file is binary, or too large to show.</p>;
  return <CodeView text={data.text} />;
}

function Resource(props: ResourceProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="inspector-resource" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <code>{props.resource.name}</code>{' '}
        <span className="muted">{plural(props.resource.bytes, 'byte')}</span>
      </summary>
      {isOpen && <Content {...props} />}
    </details>
  );
}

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

/** The cases that assert on a skill. Any other case runs with it attached, and would not notice if it never loaded. */
export function EvalCoverage({ leaf: { name } }: InspectorProps): ReactNode {
  const { source, failure } = useEvalSource();
  if (!source) return <Failure of={failure} />;
  const covering = source.cases.flatMap((each) => {
    const skill = each.assertions.find((assertion) => assertion.skill?.name === name)?.skill;
    return skill ? [{ ...each, used: skill.used ?? true }] : [];
  });
  return (
    <>
      <DiagnosticList diagnostics={source.diagnostics} />
      {covering.length === 0 ? (
        <>
          <p className="muted">
            No case checks when this skill is used. Add this to a <code>case.yaml</code>:
          </p>
          <CodeView text={`assertions:\n  - skill: { name: ${JSON.stringify(name)} }`} />
        </>
      ) : (
        <table className="ruled inspector-table">
          <thead>
            <tr>
              <th scope="col">Case</th>
              <th scope="col" data-word>
                Expects
              </th>
            </tr>
          </thead>
          <tbody>
            {covering.map(({ id, description, prompt, draft, used }) => (
              <tr key={id}>
                <th scope="row">
                  <code>{id}</code> {draft && <Badge tone="warning">Draft</Badge>}
                  <p className="muted">{description ?? prompt}</p>
                </th>
                <td data-word>{used ? 'Used' : 'Not used'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="muted">
        Checked by {covering.length} of {plural(source.cases.length, 'case')}.{' '}
        <Link href={evalsPath}>Open Evals</Link>
      </p>
    </>
  );
}
