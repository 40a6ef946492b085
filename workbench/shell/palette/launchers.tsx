import { Keyboard, Search } from 'lucide-react';
import { lazy, type ReactNode, useId, useRef, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { ariaShortcut, paletteKey, shortcutLabel, useCommand, useShortcut } from '../../ui/commands.ts';
import { Dialog } from '../../ui/dialog.tsx';

const Results = lazy(() => import('./results.tsx'));
const ShortcutList = lazy(() => import('./shortcut-list.tsx'));

/** The field is here and not with the results, so that nothing typed while they load is lost. */
function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const bar = (
    <>
      <Search className="muted" />
      <input
        ref={field}
        role="combobox"
        aria-label="Search"
        aria-autocomplete="list"
        aria-expanded={activeId !== undefined}
        aria-controls={activeId && id}
        aria-activedescendant={activeId}
        placeholder="Search the plugin, pages and actions"
        spellCheck={false}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
    </>
  );
  return (
    <Dialog label="Command palette" bar={bar} onClose={onClose}>
      <Results id={id} query={query} field={field} onActive={setActiveId} onClose={onClose} />
    </Dialog>
  );
}

export function Launchers({ isConnected }: { isConnected: boolean }): ReactNode {
  const [shown, setShown] = useState<'palette' | 'shortcuts'>();
  const close = (): void => setShown(undefined);
  // Their code is loaded on demand. An import that fails during an outage would fail until the page is refreshed.
  const show = (dialog: typeof shown) => (): void => setShown(isConnected ? dialog : undefined);
  if (shown && !isConnected) close();
  useShortcut(paletteKey, show('palette'));
  useCommand({
    label: 'Keyboard shortcuts',
    group: 'Workbench',
    shortcut: { key: '?' },
    run: show('shortcuts'),
  });

  return (
    <>
      <Button
        variant="quiet"
        icon={Search}
        title="Command palette"
        aria-keyshortcuts={ariaShortcut(paletteKey)}
        disabled={!isConnected}
        onClick={show('palette')}
      >
        <span className="visually-hidden">Command palette</span>
        <kbd aria-hidden>{shortcutLabel(paletteKey)}</kbd>
      </Button>
      <IconButton
        icon={Keyboard}
        label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        disabled={!isConnected}
        onClick={show('shortcuts')}
      />
      {shown === 'palette' && <Palette onClose={close} />}
      {shown === 'shortcuts' && (
        <Dialog label="Keyboard shortcuts" onClose={close}>
          <ShortcutList />
        </Dialog>
      )}
    </>
  );
}
