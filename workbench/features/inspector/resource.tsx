import { type ReactNode, useState } from 'react';
import type { SkillResource } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { failureOf } from '../../shared/connection/failure.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { plural } from '../../ui/format.ts';

interface ResourceProps {
  resource: SkillResource;
  epochId: string;
}

function Content({ resource: { path }, epochId }: ResourceProps): ReactNode {
  const { data, error } = useConnection().api.useQuery('get', '/api/artifacts/epochs/{epochId}/file', {
    params: { path: { epochId }, query: { path } },
  });
  const failure = failureOf(error);
  if (!data) return failure && <DiagnosticList diagnostics={[failure]} />;
  if (data.text === undefined) return <p className="muted">This file is binary, or too large to show.</p>;
  return <CodeView text={data.text} />;
}

export function Resource(props: ResourceProps): ReactNode {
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
