import { CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EvalCheck, EvalJobDetail, EvalUsage } from '../../../client/browser.ts';
import { dollars, duration, percent, sampleStatuses, whole } from '../../../client/words.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Facts, Notice, Section } from '../../ui/blocks.tsx';
import { CodeSection } from '../../ui/code-view.tsx';

const icons = { passed: CircleCheck, failed: CircleX, inconclusive: CircleHelp, ungraded: CircleDashed };

function Check({ check: { name, outcome, score, message, modelGraded } }: { check: EvalCheck }): ReactNode {
  const Icon = icons[outcome];
  return (
    <li data-tone={sampleStatuses[outcome].tone}>
      <Icon role="img" aria-label={sampleStatuses[outcome].label} />
      <div className="prose">
        {name}
        {message && <p className="muted">{message}</p>}
      </div>
      {modelGraded && <Badge tone="accent">Model-graded</Badge>}
      <span className="muted">{score === undefined ? sampleStatuses[outcome].label : percent(score)}</span>
    </li>
  );
}

function usageWords({ inputTokens, outputTokens, costUsd }: EvalUsage = {}): string | undefined {
  const parts = [
    inputTokens !== undefined && `${whole(inputTokens)} tokens in`,
    outputTokens !== undefined && `${whole(outputTokens)} tokens out`,
    costUsd !== undefined && dollars(costUsd),
  ];
  return parts.filter(Boolean).join(' · ') || undefined;
}

export function SampleResult({ job: { runId, execution, grade } }: { job: EvalJobDetail }): ReactNode {
  const { ending, diagnostic, answer, observed } = execution;
  const outcome = grade?.outcome ?? (ending === 'error' ? 'inconclusive' : 'ungraded');
  const Icon = icons[outcome];
  return (
    <div className="stack padded">
      <p className="row eval-verdict" data-tone={sampleStatuses[outcome].tone}>
        <Icon />
        <strong>{sampleStatuses[outcome].label}</strong>
        {grade?.score !== undefined && percent(grade.score)}
        {grade?.modelGraded && <Badge tone="accent">Model-graded</Badge>}
      </p>
      {outcome === 'inconclusive' && (
        <p className="muted">It has no score, and is neither a pass nor a failure.</p>
      )}
      {outcome === 'ungraded' && (
        <p className="muted">Grade the run to score it. A case needs a grader or an assertion.</p>
      )}
      <Failure of={diagnostic} />
      {ending === 'timeout' && !diagnostic && <Notice tone="danger">The agent ran out of time.</Notice>}
      {observed.hooks?.state === 'not-run' && (
        <Notice tone="warning">
          <strong>The plugin's hooks did not run</strong>
          {observed.hooks.reason}
        </Notice>
      )}
      {grade && (
        <Section title="Grader and assertions">
          <ul className="card list eval-checks">
            {grade.checks.map((check, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two checks may have one name
              <Check key={index} check={check} />
            ))}
          </ul>
        </Section>
      )}
      <CodeSection title="Answer" text={answer} />
      <Section title="Details">
        <Facts
          facts={{
            Time: duration(execution.durationMs),
            Usage: usageWords(observed.usage),
            "Judge's usage": usageWords(grade?.usage),
            Model: observed.model,
            'Host version': observed.hostVersion,
            'Exit code': observed.exitCode,
            'Reused from': execution.runId === runId ? undefined : execution.runId,
            Execution: execution.id,
            Grade: grade?.id,
          }}
        />
      </Section>
    </div>
  );
}
