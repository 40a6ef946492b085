import type { ReactNode } from 'react';
import type { HostAnswer } from '../../../client/browser.ts';
import { effects, outcomes } from '../../../client/words.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/blocks.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { verdictWords } from './verdict-words.ts';
import './verdict-card.css';

function Detail({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface VerdictCardProps {
  family: string;
  answer: HostAnswer;
  /** Shown at the foot of the card. */
  children?: ReactNode;
}

/** What one host would do with the wrapper's answer. */
export function VerdictCard({ family, answer, children }: VerdictCardProps): ReactNode {
  const { host, verdict, handler, diagnostics } = answer;
  const fires = handler?.fires ?? true;
  // A failed hook's stack is on the Output tab.
  const reason = verdict.effect === 'ignored-error' ? verdict.reason?.split('\n', 1)[0] : verdict.reason;
  const { effect, context, updatedInput, replacedResult, ignored = [] } = verdict;
  const { label, tone } = fires ? effects[effect] : outcomes['not-fired'];
  const name = hostLabel(host);
  // Not green when the host ignores a field, which may have been meant as a denial.
  const isPartial = tone === 'success' && ignored.some((field) => field !== 'stdout');
  return (
    <article aria-label={name} className="stack card verdict-card">
      <header className="row wrap">
        <h3>{name}</h3>
        <Badge tone={isPartial ? 'warning' : tone}>{label}</Badge>
      </header>
      <p>
        {name} {verdictWords(family, effect)}.
      </p>
      {answer.unobserved && (
        <p
          className="verdict-evidence"
          title={`This follows ${name}'s documentation. It has not been checked against ${name} itself.`}
        >
          Documented, not observed
        </p>
      )}
      <dl>
        {handler?.exitCode !== undefined && <Detail name="Exit code">{handler.exitCode}</Detail>}
        {reason && <Detail name="Reason">{reason}</Detail>}
        {context && <Detail name="The model is told">{context}</Detail>}
        {updatedInput && (
          <Detail name="The tool's input becomes">
            <JsonView value={updatedInput} />
          </Detail>
        )}
        {replacedResult !== undefined && (
          <Detail name="The tool's result becomes">
            <JsonView value={replacedResult} />
          </Detail>
        )}
        {ignored.length > 0 && (
          <Detail name={`${name} ignores`}>
            <code className="verdict-ignored">{ignored.join('\n')}</code>
          </Detail>
        )}
      </dl>
      <DiagnosticList diagnostics={diagnostics} />
      <footer>{children}</footer>
    </article>
  );
}

/** Under the cards, since a card is too narrow for JSON. */
export function NativeOutputs({ answers }: { answers: HostAnswer[] }): ReactNode {
  const ran = answers.filter(({ handler }) => handler?.fires !== false);
  return ran.map(({ host, native, handler }) => (
    <Section key={host} title={`Native output for ${hostLabel(host)}`}>
      {native === undefined ? (
        <p className="muted">
          {handler ? 'The hook prints nothing on stdout.' : 'The wrapper prints no JSON.'}
        </p>
      ) : (
        <JsonView value={native} />
      )}
    </Section>
  ));
}
