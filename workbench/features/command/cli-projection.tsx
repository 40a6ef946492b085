import type { ReactNode } from 'react';
import { join } from 'shlex';
import type { Invocation } from '../../../client/browser.ts';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Section } from '../../ui/section.tsx';

/** What a terminal would show of the run. */
export function Printed({ invocation: { projection, output } }: { invocation: Invocation }): ReactNode {
  const text = projection.cli?.text;
  if (!text && !output?.stderr) return <p className="muted">It printed nothing.</p>;
  return (
    <>
      {text && (
        <Section title="Standard output">
          <CodeView text={text} nowrap />
        </Section>
      )}
      {output?.stderr && (
        <Section title="Standard error">
          <CodeView text={output.stderr} />
        </Section>
      )}
    </>
  );
}

export function CliProjectionView({ invocation }: { invocation: Invocation }): ReactNode {
  const { surface, projection } = invocation;
  const args = 'args' in surface ? surface.args : undefined;
  return (
    <div className="padded stack">
      <Facts
        facts={{
          Command: surface.kind === 'cli' ? surface.command : undefined,
          Arguments: args?.length ? join(args) : undefined,
          'Exit code': projection.cli?.exitCode,
        }}
      />
      <Printed invocation={invocation} />
      {projection.cli?.json !== undefined && (
        <Section title="With --json">
          <JsonView value={projection.cli.json} />
        </Section>
      )}
    </div>
  );
}
