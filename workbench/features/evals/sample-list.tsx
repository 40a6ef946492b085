import { SearchX } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import type { EvalRunDetail, EvalSample } from '../../../client/browser.ts';
import { duration, percent, sampleStatuses } from '../../../client/words.ts';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState, State } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { outcomeNames, versionName, versionOption } from './words.ts';

const SampleRow = memo(function SampleRow({ sample }: { sample: EvalSample }): ReactNode {
  const { slot, status, score, reason, modelGraded, hooksNotRun, durationMs } = sample;
  return (
    <span className="small eval-sample">
      <State tone={sampleStatuses[status].tone}>{sampleStatuses[status].label}</State>
      <span className="row eval-sample-name">
        <span className="truncate">{slot.caseId}</span>
        <span className="muted">#{slot.index}</span>
        {modelGraded && <Badge tone="accent">Model-graded</Badge>}
        {hooksNotRun && <Badge tone="warning">No hooks ran</Badge>}
      </span>
      <span className="truncate muted">{`${versionName(slot.version)} · ${slot.agent}`}</span>
      <span className="truncate muted eval-reason">{reason}</span>
      <span>{score !== undefined && percent(score)}</span>
      <span className="muted">{duration(durationMs)}</span>
    </span>
  );
});

export function SampleList({ detail: { run, samples } }: { detail: EvalRunDetail }): ReactNode {
  const address = useAddress();
  const filters = [
    { name: 'status', label: 'Outcome', all: 'All outcomes', values: outcomeNames },
    { name: 'case', label: 'Case', all: 'All cases', values: run.caseIds },
    { name: 'version', label: 'Version', all: 'All versions', values: run.versions.map(versionOption) },
    { name: 'agent', label: 'Agent', all: 'All agents', values: run.agents },
  ];
  const [status, caseId, version, agent] = filters.map(({ name }) => address.get(name));
  const rows = useMemo(() => {
    const fits = (wanted: string | undefined, value: string): boolean => !wanted || wanted === value;
    return samples
      .filter(
        ({ slot }) => fits(caseId, slot.caseId) && fits(version, slot.version) && fits(agent, slot.agent),
      )
      .filter((sample) => fits(status, sample.status))
      .map((sample) => ({ key: sample.executionId, sample }));
  }, [samples, status, caseId, version, agent]);

  return (
    <div className="pane eval-samples">
      <div className="bar">
        {filters.map(({ name, label, all, values }) => (
          <Select
            key={name}
            aria-label={label}
            options={[['', all], ...values]}
            value={address.get(name)}
            onChange={(value) => address.set({ [name]: value })}
          />
        ))}
      </div>
      {rows.length > 0 ? (
        <VirtualList
          label="Samples"
          rows={rows}
          activeKey={address.get('sample')}
          onMove={({ key }) => address.set({ sample: key, file: '' })}
        >
          {({ sample }) => <SampleRow sample={sample} />}
        </VirtualList>
      ) : (
        <EmptyState icon={SearchX} title="No sample matches">
          <Button onClick={() => address.set({ status: '', case: '', version: '', agent: '' })}>
            Clear filters
          </Button>
        </EmptyState>
      )}
    </div>
  );
}
