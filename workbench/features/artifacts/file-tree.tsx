import { File } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import type { Tone } from '../../ui/badge.tsx';
import { useShortcut } from '../../ui/shortcut.ts';
import { Tree } from '../../ui/tree.tsx';
import { fileNodes } from './file-nodes.ts';
import type { FileRow } from './use-artifact.ts';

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
  const input = useRef<HTMLInputElement>(null);
  useShortcut({ key: '/' }, () => input.current?.select());
  return (
    <div className="pane artifact-tree">
      <div className="bar">
        <input
          ref={input}
          type="search"
          aria-label="Filter files"
          aria-keyshortcuts="/"
          placeholder="Filter files"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {nodes.length > 0 ? (
        // A filter starts unfolded, so that no match is hidden.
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
