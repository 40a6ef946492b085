import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { plural } from '../../../client/words.ts';
import { DiagnosticList, Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { evalsPath } from '../evals/address.ts';
import { useSource } from '../evals/use-source.ts';
import type { InspectorProps } from './leaf-panes.tsx';

/** The cases that assert on a skill. Any other case runs with it attached, and would not notice if it never loaded. */
export function EvalCoverage({ leaf: { name } }: InspectorProps): ReactNode {
  const { source, failure } = useSource();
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
        <table className="inspector-table">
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
