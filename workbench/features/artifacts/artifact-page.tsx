import { ArrowUpToLine, File, FileText, GitCompareArrows, History, Package } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { Epoch } from '../../../client/browser.ts';
import { type Tone, timeOfDay } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { FailedBuild, Failure, useBuildErrors } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { Select, type SelectOption } from '../../ui/select.tsx';
import { Split } from '../../ui/split.tsx';
import { FilePane } from './file-pane.tsx';
import { type FileRow, useListing } from './use-listing.ts';
import './artifact-page.css';
import { SearchBox } from '../../ui/search-box.tsx';
import { Tree } from '../../ui/tree.tsx';
import { fileNodes } from './file-nodes.ts';

const tones = { added: 'success', removed: 'danger', changed: 'warning' } satisfies Record<string, Tone>;

interface FileTreeProps {
  rows: FileRow[];
  selected: string | undefined;
  onSelect: (path: string) => void;
}

function FileTree({ rows, selected, onSelect }: FileTreeProps): ReactNode {
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);
  const nodes = useMemo(() => fileNodes(rows, filter), [rows, filter]);

  return (
    <div className="pane chrome artifact-tree">
      <div className="bar">
        <SearchBox label="Filter files" hasShortcut value={typed} onChange={setTyped} />
      </div>
      {nodes.length > 0 ? (
        // Each filter is a new tree, which starts unfolded and at its top.
        <Tree
          key={filter}
          label="Files"
          nodes={nodes}
          selectedKey={selected}
          onSelect={({ path }) => onSelect(path)}
        >
          {({ item, label, key }) => (
            <>
              {item && <File className="muted" />}
              <span className={item ? 'truncate' : 'truncate muted'} title={key}>
                {item ? key.split('/').at(-1) : label}
              </span>
              {item?.change && (
                <span className="push artifact-change" data-tone={tones[item.change]}>
                  {` ${item.change}`}
                </span>
              )}
            </>
          )}
        </Tree>
      ) : (
        <p className="padded muted">Nothing matches. Try fewer words.</p>
      )}
    </div>
  );
}

interface EpochPickerProps {
  label: string;
  /** Newest first. */
  epochs: Epoch[];
  selected: string;
  onSelect: (epochId: string) => void;
}

function EpochPicker({ label, epochs, selected, onSelect }: EpochPickerProps): ReactNode {
  const options = epochs.map(
    ({ id, createdAt }, index): SelectOption<string> => [
      id,
      `${id} · ${timeOfDay(createdAt).slice(0, 8)}${index === 0 ? ' · latest' : ''}`,
    ],
  );
  if (!epochs.some(({ id }) => id === selected)) options.push([selected, `${selected} · gone`]);
  return <Select aria-label={label} options={options} value={selected} onChange={onSelect} />;
}

function Files({ epochId }: { epochId: string }): ReactNode {
  const { get, set, go } = useAddress();
  const [base, file, details] = [get('base') || undefined, get('file'), get('details')];
  const { listing, failure } = useListing(epochId, base);
  if (!listing) return <Failure of={failure} />;
  if (listing.rows.length === 0) {
    return (
      <EmptyState icon={GitCompareArrows} title="These epochs hold the same files">
        Choose another epoch above.
      </EmptyState>
    );
  }
  const row = listing.rows.find(({ path }) => path === file);
  const absent = `${file} ${base ? 'does not differ' : 'is not in this epoch'}`;
  return (
    <>
      <Split
        name="files"
        startSize={340}
        start={<FileTree rows={listing.rows} selected={file} onSelect={(path) => go({ file: path })} />}
        end={
          row ? (
            <FilePane
              row={row}
              epochId={epochId}
              base={base}
              hasDetails={Boolean(details)}
              onToggleDetails={() => set({ details: details ? undefined : '1' })}
            />
          ) : (
            <EmptyState icon={FileText} title={file ? absent : 'No file is selected'}>
              Select a file to see {base ? 'its changed lines' : 'what a host gets'}.
            </EmptyState>
          )
        }
      />
      <p className="small artifact-summary muted">{listing.summary}</p>
    </>
  );
}

export default function ArtifactPage(): ReactNode {
  const { data, error } = useConnection().api.useQuery('get', '/api/artifacts/epochs');
  const { get, set, go } = useAddress();
  const [epoch, base] = [get('epoch'), get('base')];
  const buildErrors = useBuildErrors();
  const latest = data?.epochs[0]?.id;
  // Naming the epoch in the address keeps a later build from changing what is being read.
  useEffect(() => {
    if (!epoch && latest) set({ epoch: latest });
  });
  if (!data) return <Failure of={error} />;
  if (!latest) {
    return (
      <EmptyState icon={Package} title="Nothing is built yet">
        Wait for the first build, or fix what <Link href="/problems">Problems</Link> lists.
      </EmptyState>
    );
  }

  const { epochs } = data;
  const shown = epoch || latest;
  const ids = epochs.map(({ id }) => id);
  const gone = [shown, base].find((id) => id && !ids.includes(id));
  const older = ids[ids.indexOf(shown) + 1];
  function toggleComparison(): void {
    if (base) go({ base: undefined });
    else go(older ? { base: older } : { base: shown, epoch: latest });
  }
  const showLatest = (
    <Button icon={ArrowUpToLine} onClick={() => go({ epoch: latest, base: ids.includes(base) ? base : '' })}>
      Show latest
    </Button>
  );

  return (
    <div className="pane">
      {shown === latest && <FailedBuild errors={buildErrors} />}
      <div className="bar artifact-bar">
        <h1>{base ? 'Changes from' : 'Epoch'}</h1>
        {base && (
          <>
            <EpochPicker
              label="Base epoch"
              epochs={epochs}
              selected={base}
              onSelect={(id) => go({ base: id })}
            />
            <span className="muted">to</span>
          </>
        )}
        <EpochPicker label="Epoch" epochs={epochs} selected={shown} onSelect={(id) => go({ epoch: id })} />
        {shown !== latest && !gone && showLatest}
        <span className="push" />
        <Button
          variant="quiet"
          icon={GitCompareArrows}
          aria-pressed={Boolean(base)}
          disabled={!base && ids.length < 2}
          title={ids.length < 2 ? 'Save a change to get a second epoch.' : undefined}
          onClick={toggleComparison}
        >
          Compare
        </Button>
      </div>
      {gone ? (
        <EmptyState icon={History} title={`${gone} is no longer kept`}>
          <p>The server keeps the newest five epochs, until it stops.</p>
          <p>{showLatest}</p>
        </EmptyState>
      ) : (
        <Files epochId={shown} />
      )}
    </div>
  );
}
