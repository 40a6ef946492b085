import { Play } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { plural } from '../../../client/words.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { DiagnosticList, Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button, RunButton } from '../../ui/button.tsx';
import { useStored } from '../../ui/stored.ts';
import { missingSource, type Source, useEvalSource } from './source.tsx';
import { useOpening } from './use-runs.ts';
import { baseline, formatDay, versionName } from './words.ts';
import './new-run.css';
import { Badge } from '../../ui/blocks.tsx';
import { useShownItems } from './show-more.tsx';

interface Choice {
  name: string;
  label?: string;
  note: string;
  isUsual: boolean;
  isDraft?: boolean;
}

interface Choosing {
  choices: Choice[];
  chosen: string[];
  choose: (names: string[]) => void;
}

/** Remembers only how the choice differs from the usual one, so that a case which is added later is run. */
function useChoices(name: string, choices: Choice[]): Choosing {
  const [stored = '', store] = useStored(`eval ${name}`);
  const flipped = new Set(stored.split(','));
  const open = choices.filter(({ isDraft }) => !isDraft);
  const differing = (names: Set<string>): string[] =>
    open.filter((each) => each.isUsual !== names.has(each.name)).map((each) => each.name);
  return { choices, chosen: differing(flipped), choose: (names) => store(differing(new Set(names)).join()) };
}

function Choices({ legend, choices, chosen, choose }: Choosing & { legend: string }): ReactNode {
  const { shown, more } = useShownItems(choices);
  const hasAll = chosen.length === choices.filter(({ isDraft }) => !isDraft).length;
  return (
    <fieldset className="eval-choices">
      <legend>{legend}</legend>
      {choices.length > 2 && (
        <Button variant="quiet" onClick={() => choose(hasAll ? [] : choices.map(({ name }) => name))}>
          {hasAll ? 'Select none' : 'Select all'}
        </Button>
      )}
      <div className="card">
        {shown.map(({ name, label = name, note, isDraft }) => (
          <label key={name} className="row">
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              disabled={isDraft}
              onChange={({ target }) =>
                choose(target.checked ? [...chosen, name] : chosen.filter((each) => each !== name))
              }
            />
            <span className="truncate">{label}</span>
            {isDraft && <Badge tone="warning">Draft</Badge>}
            <span className="muted small truncate">{note}</span>
          </label>
        ))}
        {choices.length === 0 && <p className="muted padded">None is set up, or its file has a mistake.</p>}
        {more}
      </div>
    </fieldset>
  );
}

const noteLength = 200;

function versionChoices({ versions: { skills, names, default: given } }: Source): Choice[] {
  const now = skills.find(({ current }) => current)?.id;
  const usual = given?.map((name) => (name === now ? 'current' : name)) ?? [baseline, 'current'];
  const named = (name: string): Omit<Choice, 'isUsual'> => ({ name, note: 'Named in versions.yaml' });
  return [
    { name: baseline, label: versionName(baseline), note: 'The baseline' },
    {
      name: 'current',
      label: 'Current',
      note: `The source as it is now, ${now ?? 'which this run saves as a version'}`,
    },
    ...names.map(named),
    ...skills
      .filter(({ current }) => !current)
      .reverse()
      .map(({ id, note, createdAt }) => ({ name: id, note: note ?? formatDay(createdAt) })),
    ...usual.map(named),
  ]
    .filter(({ name }, at, all) => all.findIndex((each) => each.name === name) === at)
    .map((choice) => ({ ...choice, isUsual: usual.includes(choice.name) }));
}

function agentChoices({ agents }: Source): Choice[] {
  const measured = agents.filter((agent) => agent.measured);
  const usual = measured.length === 1 ? measured[0]?.name : 'default';
  return agents.map(({ name, adapter, model, deterministic }) => ({
    name,
    note: [adapter, model, !deterministic && 'uses your signed-in account'].filter(Boolean).join(' · '),
    isUsual: name === usual,
  }));
}

function caseChoices({ cases }: Source): Choice[] {
  return cases.map(({ id, description, prompt, draft }) => ({
    name: id,
    note: (description ?? prompt).slice(0, noteLength),
    isUsual: true,
    isDraft: draft,
  }));
}

function RunForm({ source }: { source: Source }): ReactNode {
  const start = useConnection().api.useMutation('post', '/api/evals/runs', useOpening());
  const versions = useChoices('versions', versionChoices(source));
  const agents = useChoices('agents', agentChoices(source));
  const cases = useChoices('cases', caseChoices(source));
  const [samples = '1', setSamples] = useStored('eval samples');
  const [cap = '', setCap] = useStored('eval cost cap');
  const [grade, setGrade] = useState(true);
  const [rerun, setRerun] = useState(false);
  const groups = [
    { noun: 'version', count: versions.chosen.length },
    { noun: 'agent', count: agents.chosen.length },
    { noun: 'case', count: cases.chosen.length },
  ];
  const empty = groups.find(({ count }) => count === 0);
  const total = groups.reduce((product, { count }) => product * count, Number(samples));
  const factors = groups.map(({ noun, count }) => plural(count, noun)).join(' × ');
  const failure = failureOf(start.error);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (empty || start.isPending) return;
    // A request can list 1,000 names, and a run can have more cases.
    const isEveryCase = cases.chosen.length === source.cases.length && source.diagnostics.length === 0;
    start.mutate({
      body: {
        grade,
        rerun,
        versions: versions.chosen,
        agents: agents.chosen,
        caseIds: isEveryCase ? undefined : cases.chosen,
        samples: Number(samples),
        maxCostUsd: cap ? Number(cap) : undefined,
      },
    });
  }

  return (
    <form aria-label="New run" className="pane" onSubmit={submit}>
      <div className="bar">
        <h2>New run</h2>
        <span role="status" className="muted truncate">
          {empty
            ? `Choose at least one ${empty.noun}.`
            : `${factors} × ${Number(samples)} = ${plural(total, 'sample')}`}
        </span>
        <span className="push" />
        <RunButton type="submit" icon={Play} aria-disabled={Boolean(empty) || start.isPending}>
          Start
        </RunButton>
      </div>
      <div role="alert">
        <Failure of={failure} />
      </div>
      <div className="scroll">
        <DiagnosticList
          diagnostics={source.diagnostics.filter(({ message }) => !failure?.message.startsWith(message))}
        />
        <div className="stack padded eval-form">
          <div className="eval-options">
            <label>
              Samples for each case
              <input
                type="number"
                required
                min={1}
                max={100}
                value={samples}
                onChange={({ target }) => setSamples(target.value)}
              />
            </label>
            <label>
              Cost cap in US dollars
              <input
                type="number"
                min={0.0001}
                step="any"
                placeholder="None"
                value={cap}
                onChange={({ target }) => setCap(target.value)}
              />
            </label>
            <label>
              <input type="checkbox" checked={grade} onChange={({ target }) => setGrade(target.checked)} />
              Grade each sample
            </label>
            <label>
              <input type="checkbox" checked={rerun} onChange={({ target }) => setRerun(target.checked)} />
              Rerun cached samples
            </label>
          </div>
          <Choices legend="Versions" {...versions} />
          <Choices legend="Agents" {...agents} />
          <Choices legend="Cases" {...cases} />
        </div>
      </div>
    </form>
  );
}

export function NewRun(): ReactNode {
  const { source, failure } = useEvalSource();
  if (failure || !source) return <Failure of={failure} />;
  return missingSource(source) ?? <RunForm source={source} />;
}
