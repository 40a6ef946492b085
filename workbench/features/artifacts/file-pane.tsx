import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EpochFile } from '../../../client/browser.ts';
import { whole } from '../../../client/words.ts';
import { useEpochFile } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Facts, ScrollArea, Section } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { formatBytes } from '../../ui/bytes.ts';
import { CodeView, DiffView } from '../../ui/code-view.tsx';
import type { FileRow } from './use-listing.ts';

/** One long line that changes with every edit, and says nothing to a reader. */
const inlineSourceMap = /^\/\/# sourceMappingURL=data:.*\n?/gm;

const withheld = {
  binary: 'This is a binary file, so it has no text to show.',
  'too-large': 'This file is over 2 MiB, which is too large to show here.',
};

const octal = ({ mode }: EpochFile): string => `0${mode.toString(8)}`;

function Details({ title, file }: { title: string; file: EpochFile }): ReactNode {
  const inputs = file.sourceInputs.map((input) => <div key={input}>{input}</div>);
  return (
    <Section title={title}>
      <Facts
        facts={{
          'SHA-256': file.sha256,
          Size: `${whole(file.bytes)} B`,
          Mode: octal(file),
          Kind: file.kind,
          Provenance: inputs.length > 0 ? inputs : 'No source inputs recorded',
        }}
      />
    </Section>
  );
}

interface Shown {
  row: FileRow;
  epochId: string;
  base: string | undefined;
}

function Contents({ row, epochId, base }: Shown): ReactNode {
  const sides = [useEpochFile(base ?? epochId, row.before?.path), useEpochFile(epochId, row.after?.path)];
  const failure = sides.find((side) => side.failure)?.failure;
  if (failure) return <Failure of={failure} />;
  if (sides.some(({ isLoading }) => isLoading)) return null;
  if (row.before && row.before.sha256 === row.after?.sha256) {
    return <p>{`Only the mode changed, from ${octal(row.before)} to ${octal(row.after)}.`}</p>;
  }
  for (const { data } of sides) {
    if (data && data.format !== 'text') return <p className="muted">{withheld[data.format]}</p>;
  }
  const texts = sides.map(({ data }) => data?.text ?? '');
  if (texts.every((text) => text === '')) return <p className="muted">This file is empty.</p>;
  const [before = '', after = ''] = texts.map((text) => text.replace(inlineSourceMap, ''));
  return (
    <>
      {row.change ? (
        <DiffView before={before} after={after} label={`Changes to ${row.path}`} />
      ) : (
        <CodeView text={texts.join('')}>{after}</CodeView>
      )}
      {before + after !== texts.join('') && <p className="muted">The inline source map is hidden.</p>}
    </>
  );
}

interface FilePaneProps extends Shown {
  hasDetails: boolean;
  onToggleDetails: () => void;
}

export function FilePane({ hasDetails, onToggleDetails, ...shown }: FilePaneProps): ReactNode {
  const { path, before, after, change } = shown.row;
  const sizes = [before, after].flatMap((file) => (file ? [formatBytes(file.bytes)] : []));
  return (
    <section aria-label="File" className="pane">
      <div className="bar">
        <h2 className="mono truncate" title={path}>
          {path}
        </h2>
        <span className="muted">{[...new Set(sizes)].join(' → ')}</span>
        <span className="push" />
        <Button variant="quiet" icon={Info} aria-pressed={hasDetails} onClick={onToggleDetails}>
          Details
        </Button>
      </div>
      <ScrollArea key={path} className="stack padded">
        {hasDetails && before && <Details title="Before" file={before} />}
        {hasDetails && after && <Details title={change ? 'After' : 'Details'} file={after} />}
        <Contents {...shown} />
      </ScrollArea>
    </section>
  );
}
