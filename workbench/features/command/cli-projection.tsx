import type { ReactNode } from 'react';
import { join } from 'shlex';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { Facts } from '../../ui/blocks.tsx';
import { CodeSection, JsonSection } from '../../ui/code-view.tsx';

/** What a terminal would show of the run. */
export function Printed({ invocation: { projection, output } }: InvocationProps): ReactNode {
  const text = projection.cli?.text;
  if (!text && !output?.stderr) return <p className="muted">It printed nothing.</p>;
  return (
    <>
      <CodeSection title="Standard output" text={text} nowrap />
      <CodeSection title="Standard error" text={output?.stderr} />
    </>
  );
}

export function CliProjectionView({ invocation }: InvocationProps): ReactNode {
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
      <JsonSection title="With --json" value={projection.cli?.json} />
    </div>
  );
}
