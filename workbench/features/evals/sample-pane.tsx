import { keepPreviousData } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EvalJobDetail, EvalTranscriptEntry } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { SampleFiles } from './sample-files.tsx';
import { SampleResult } from './sample-result.tsx';
import { useShownItems } from './show-more.tsx';
import { slotName } from './words.ts';
import './sample-pane.css';

const speakers: Record<EvalTranscriptEntry['role'], string> = {
  user: 'Prompt',
  assistant: 'Agent',
  'tool-call': 'Tool call',
  'tool-result': 'Tool result',
  hook: 'Hook',
  system: 'Printed',
};

function Transcript({ entries }: { entries: EvalTranscriptEntry[] }): ReactNode {
  const { shown, more } = useShownItems(entries);
  if (entries.length === 0) return <p className="muted padded">Nothing was said or printed.</p>;
  return (
    <div className="padded">
      <ol className="stack list eval-transcript">
        {shown.map(({ role, name, text, isError }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its position
          <li key={index} className="prose" data-role={role}>
            <p className="row muted small eval-speaker">
              <strong>{speakers[role]}</strong>
              {name && <code className="truncate">{name}</code>}
              {isError && <Badge tone="danger">Error</Badge>}
            </p>
            {role === 'user' || role === 'assistant' ? <p>{text}</p> : text && <CodeView text={text} />}
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}

function Evidence({ job }: { job: EvalJobDetail }): ReactNode {
  const address = useAddress();
  const { execution, grade, artifacts } = job;
  const result = { id: 'result', label: 'Result', content: <SampleResult job={job} /> };
  const tabs = [
    result,
    { id: 'transcript', label: 'Transcript', content: <Transcript entries={execution.transcript} /> },
    ...(grade?.transcript.length
      ? [{ id: 'grader', label: 'Grader', content: <Transcript entries={grade.transcript} /> }]
      : []),
    { id: 'files', label: 'Files', count: artifacts.length, content: <SampleFiles job={job} /> },
    {
      id: 'observed',
      label: 'Observed',
      content: (
        <div className="stack padded">
          <p className="muted">What assertions are held against. A field that is absent was not observed.</p>
          <JsonView value={execution.observed} />
        </div>
      ),
    },
  ];
  const { id, content } = tabs.find((tab) => tab.id === address.get('tab')) ?? result;
  return (
    <Tabs label="Evidence" tabs={tabs} selected={id} onSelect={(tab) => address.set({ tab })}>
      {content}
    </Tabs>
  );
}

export function SamplePane({ runId, jobId }: { runId: string; jobId: string }): ReactNode {
  const address = useAddress();
  const { data: job, error } = useConnection().api.useQuery(
    'get',
    '/api/evals/runs/{runId}/jobs/{jobId}',
    { params: { path: { runId, jobId } } },
    { placeholderData: keepPreviousData, gcTime: 30_000 },
  );

  return (
    <section aria-label="Sample" className="pane">
      <div className="bar">
        <h2 className="truncate">{job ? slotName(job.execution.slot) : 'Sample'}</h2>
        <span className="push" />
        <IconButton
          icon={X}
          label="Close"
          shortcut={{ key: 'Escape' }}
          onClick={() => address.set({ sample: '', file: '' })}
        />
      </div>
      {error ? <Failure of={error} /> : job && <Evidence key={job.execution.id} job={job} />}
    </section>
  );
}
