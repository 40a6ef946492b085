import type { ReactNode } from 'react';
import type { ContextAxis, ProviderReport } from '../../../client/browser.ts';
import { duration, type Tone } from '../../../client/words.ts';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { Badge, Facts, Section } from '../../ui/blocks.tsx';

function fieldLines(value: unknown): ReactNode {
  return Object.entries(value instanceof Object ? value : { value }).map(([name, field]) => (
    <p key={name}>
      <span data-token="key">{name}</span> {typeof field === 'string' ? field : JSON.stringify(field)}
    </p>
  ));
}

function Axis({ axis }: { axis: ContextAxis }): ReactNode {
  return (
    <>
      {axis.state === 'available' && fieldLines(axis.value)}
      <span className="muted">
        {axis.state === 'available' ? `from ${axis.source}` : `Unavailable: ${axis.reason}`}
      </span>
    </>
  );
}

export function ContextView({ invocation: { context } }: InvocationProps): ReactNode {
  if (!context) return <p className="muted">The run reported no context.</p>;
  return (
    <Section title="Request context">
      <Facts
        facts={{
          Host: <Axis axis={context.host} />,
          Session: <Axis axis={context.session} />,
          Workspace: <Axis axis={context.workspace} />,
          Plugin: <Axis axis={context.plugin} />,
          Lineage: <Axis axis={context.lineage} />,
          Terminal: <Axis axis={context.terminal} />,
          Invocation: fieldLines(context.invocation),
        }}
      />
    </Section>
  );
}

const tones: Record<ProviderReport['status'], Tone> = {
  mounted: 'success',
  failed: 'danger',
  unobserved: 'neutral',
};

export function ProvidersView({ invocation: { providers } }: InvocationProps): ReactNode {
  const facts = providers.map(({ name, status, durationMs, message }) => [
    name,
    <span key={name}>
      <Badge tone={tones[status]}>{status}</Badge> {durationMs !== undefined && duration(durationMs)}{' '}
      {message}
    </span>,
  ]);
  return (
    <Section title="Providers">
      {facts.length > 0 ? (
        <Facts facts={Object.fromEntries(facts)} />
      ) : (
        <p className="muted">The run asked for no provider.</p>
      )}
    </Section>
  );
}
