import type { ReactNode } from 'react';
import type { AgentDocument } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { Badge, Section } from '../../ui/blocks.tsx';
import { JsonSection, JsonView } from '../../ui/code-view.tsx';
import { member, sameJson } from '../../ui/json.ts';
import { NativeOutputs, VerdictCard } from './verdict-card.tsx';

const decisionTones: Record<string, Tone> = { deny: 'danger', ask: 'warning' };

/** The document of a hook without a view is its decision as JSON, which the page already shows in words. */
export function holdsOnlyDecision({ root, value }: AgentDocument): boolean {
  const nodes = root.kind === 'result' ? root.children : [root];
  return nodes.every((node) => node.kind === 'json' && sameJson(node.value, value));
}

/** What the handler returned, before any host's wrapper put it into that host's words. */
export function Decision({ invocation: { result, status, projection } }: InvocationProps): ReactNode {
  // A plain hook answers in its host's own words.
  if (projection.hosts?.some(({ handler }) => handler)) return null;
  const outcome = member(result, 'outcome');
  const reason = member(result, 'reason');
  if (typeof outcome !== 'string' && status !== 'succeeded') return null;
  return (
    <Section title="Decision">
      {typeof outcome === 'string' ? (
        <p className="prose">
          <Badge tone={decisionTones[outcome] ?? 'success'}>{outcome}</Badge>{' '}
          {typeof reason === 'string' && reason}
        </p>
      ) : (
        <p className="muted">The handler returned no decision.</p>
      )}
    </Section>
  );
}

export function Verdicts({ invocation: { event, projection } }: InvocationProps): ReactNode {
  if (!event || !projection.hosts?.length) return null;
  return (
    <>
      <Section title={projection.hosts.length > 1 ? 'What each host would do' : 'What the host would do'}>
        <div className="verdict-cards">
          {projection.hosts.map((answer) => (
            <VerdictCard key={answer.host} family={event.event} answer={answer} />
          ))}
        </div>
      </Section>
      <NativeOutputs answers={projection.hosts} />
    </>
  );
}

export function EventInput({ invocation: { event, projection } }: InvocationProps): ReactNode {
  if (projection.hosts?.some(({ handler }) => handler)) {
    return (
      <div className="padded">
        <JsonSection title="The envelope on the hook's standard input" value={event?.native ?? null} />
      </div>
    );
  }
  return (
    <div className="padded stack">
      <Section title="What the handler was given">
        {event?.canonical ? (
          <JsonView value={event.canonical} />
        ) : (
          <p className="muted">The run reported no canonical input.</p>
        )}
      </Section>
      <JsonSection title="The native envelope that it was decoded from" value={event?.native} />
    </div>
  );
}
