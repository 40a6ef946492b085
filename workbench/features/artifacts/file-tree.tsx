import { File } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Tone } from '../../../client/words.ts';
import { SearchBox } from '../../ui/search-box.tsx';
import { Tree } from '../../ui/tree.tsx';
import { fileNodes } from './file-nodes.ts';
import type { FileRow } from './use-listing.ts';

const tones = { added: 'success', removed: 'danger', changed: 'warning' } satisfies Record<string, Tone>;

interface FileTreeProps {
  rows: FileRow[];
  selected: string | undefined;
  onSelect: (path: string) => void;
}

export function FileTree({ rows, selected, onSelect }: FileTreeProps): ReactNode {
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
