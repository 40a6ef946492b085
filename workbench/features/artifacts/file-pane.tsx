import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EpochFile } from '../../../client/browser.ts';
import { Button } from '../../ui/button.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { DiffView } from '../../ui/diff-view.tsx';
import { Facts } from '../../ui/facts.tsx';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { Section } from '../../ui/section.tsx';
import { Refused } from './refused.tsx';
import { type FileRow, formatBytes, useContent } from './use-artifact.ts';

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
          Size: `${file.bytes.toLocaleString('en')} B`,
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
  const sides = [useContent(base ?? epochId, row.before), useContent(epochId, row.after)];
  const failure = sides.find((side) => side.failure)?.failure;
  if (failure) return <Refused failure={failure} />;
  if (sides.some(({ isLoading }) => isLoading)) return null;
  if (row.before && row.before.sha256 === row.after?.sha256) {
    return <p>{`Only the mode changed, from ${octal(row.before)} to ${octal(row.after)}.`}</p>;
  }
  for (const { content } of sides) {
    if (content && content.format !== 'text') return <p className="muted">{withheld[content.format]}</p>;
  }
  const texts = sides.map(({ content }) => content?.text ?? '');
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
    <section aria-label="File" className="pane artifact-file">
      <div className="bar">
        <h2 className="mono truncate" title={path}>
          {path}
        </h2>
        <span className="muted">{[...new Set(sizes)].join(' → ')}</span>
        <span className="push">
          <Button variant="quiet" icon={Info} aria-pressed={hasDetails} onClick={onToggleDetails}>
            Details
          </Button>
        </span>
      </div>
      <ScrollArea key={path} className="stack padded">
        {hasDetails && before && <Details title="Before" file={before} />}
        {hasDetails && after && <Details title={change ? 'After' : 'Details'} file={after} />}
        <Contents {...shown} />
      </ScrollArea>
    </section>
  );
}
