import { type ReactNode, useId } from 'react';
import { join } from 'shlex';
import type { CliArgument, CliRoute } from '../../../client/browser.ts';
import { CodeView } from '../../ui/code-view.tsx';
import { confirmFlag } from './argv.ts';
import type { Arguments, Program } from './use-arguments.ts';
import './argument-fields.css';

function flagUsage({ name, aliases = [], type }: CliArgument): string {
  const names = [name, ...aliases].map((each) =>
    each.length === 1 && each !== name ? `-${each}` : `--${each}`,
  );
  return names.join(', ') + (type === 'boolean' ? '' : ` <${type}>`);
}

function Usage({ command: { positionals, flags, confirm } }: { command: CliRoute }): ReactNode {
  const rows = [
    ...positionals.map(({ name, multiple, description }) => [
      `<${name}${multiple ? '...' : ''}>`,
      description,
    ]),
    ...flags.map((flag) => [flagUsage(flag), flag.description]),
    ...(confirm ? [[confirmFlag, 'Confirms the command, which does not run without it.']] : []),
    ['--help', 'Lists every option.'],
  ];
  return (
    <dl aria-label="Usage" className="stack argument-usage">
      {rows.map(([usage, description]) => (
        <div key={usage}>
          <dt className="mono">{usage}</dt>
          <dd className="field-notes">{description}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ArgumentsEditor({
  args,
  command,
}: {
  args: Arguments;
  command: CliRoute | undefined;
}): ReactNode {
  const id = useId();
  return (
    <>
      <div className="stack field">
        <textarea
          ref={(node) => node?.setCustomValidity(args.error ?? '')}
          aria-label="Arguments"
          aria-invalid={args.error !== undefined}
          aria-describedby={id}
          className="mono"
          placeholder="No arguments"
          spellCheck={false}
          value={args.text}
          onChange={({ target }) => args.setText(target.value)}
        />
        <p id={id} className={args.error ? 'field-error' : 'field-notes'}>
          {args.error ?? 'Quote as in a shell. No shell runs, so nothing is expanded.'}
        </p>
      </div>
      {command && <Usage command={command} />}
    </>
  );
}

export function Confirmation({ args }: { args: Arguments }): ReactNode {
  return (
    <label className="argument-confirmation">
      <input
        type="checkbox"
        checked={args.isConfirmed}
        onChange={({ target }) => args.setConfirmed(target.checked)}
      />
      <span>
        Confirm with <code>{confirmFlag}</code>
        <span className="field-notes">The command refuses to run without it.</span>
      </span>
    </label>
  );
}

export function CommandLine({ program, args }: { program: Program; args: Arguments }): ReactNode {
  return (
    <section aria-label="Command line" className="input-sent">
      <h2 className="caption">Command line</h2>
      <CodeView text={join([...program.words, ...args.words])} />
    </section>
  );
}
