import { type ReactNode, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { whole } from '../../../client/words.ts';
import { type Command, pageCommands, shortcutLabel } from '../../ui/commands.ts';
import './palette.css';
import { ArrowRight, ChevronRight, type LucideIcon, Settings2 } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import { useApplication } from '../../shared/connection/project.ts';
import { leafKinds, useOpenLeaf } from '../../shared/leaves.ts';
import { sections } from '../sections.ts';

interface Entry extends Pick<Command, 'label' | 'shortcut' | 'run'> {
  /** Shown beside the label, and searched too. */
  detail: string;
  icon: LucideIcon;
}

/** All that the palette offers, in the order that it shows before anything is typed. */
function useEntries(): Entry[] {
  const [commands] = useState(pageCommands);
  const leaves = useApplication().application?.leaves ?? [];
  const open = useOpenLeaf();
  const commandsIn = (group: Command['group'], icon: LucideIcon): Entry[] =>
    commands
      .filter((command) => command.group === group && !command.isDisabled)
      .map((command) => ({ ...command, icon, detail: group ?? 'This page' }));
  return [
    ...commandsIn(undefined, ChevronRight),
    ...commandsIn('Go to', ArrowRight),
    ...sections.map(({ id, label }) => ({
      label,
      detail: 'Go to · Advanced',
      icon: ArrowRight,
      run: () => navigate(`/advanced/${id}`),
    })),
    ...commandsIn('Workbench', Settings2),
    ...leaves.map((leaf) => {
      const { label, icon } = leafKinds[leaf.kind];
      const detail = leaf.server && leaf.kind !== 'server' ? `${label} · ${leaf.server}` : label;
      return { label: leaf.name, detail, icon, run: () => open(leaf) };
    }),
  ];
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_/:.-]+/g, ' ')
    .trim();

/** The entries that have every word of the query, those whose label is nearest to it first. */
function search(entries: Entry[], query: string): Entry[] {
  const wanted = plain(query);
  if (!wanted) return entries;
  const words = wanted.split(' ');
  const ranks: Entry[][] = [[], [], [], []];
  for (const entry of entries) {
    const label = plain(entry.label);
    const all = `${label} ${plain(entry.detail)}`;
    if (!words.every((word) => all.includes(word))) continue;
    const fits = [
      label === wanted,
      label.startsWith(wanted),
      words.every((word) => label.includes(word)),
      true,
    ];
    ranks[fits.indexOf(true)]?.push(entry);
  }
  return ranks.flat();
}

const maxShown = 50;
const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface ResultsProps {
  id: string;
  query: string;
  /** It keeps the focus, and its keys work the list. */
  field: RefObject<HTMLInputElement | null>;
  onActive: (optionId: string | undefined) => void;
  onClose: () => void;
}

export default function Results({ id, query, field, onActive, onClose }: ResultsProps): ReactNode {
  const matches = search(useEntries(), query);
  const shown = matches.slice(0, maxShown);
  const [cursor, setCursor] = useState({ query, index: 0 });
  if (cursor.query !== query) setCursor({ query, index: 0 });
  const active = Math.min(cursor.index, shown.length - 1);
  const activeId = active < 0 ? undefined : `${id}-${active}`;

  function choose(entry: Entry): void {
    // The page is inert until the dialog has gone, and the action may want to move the focus.
    flushSync(onClose);
    entry.run();
  }
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const step = steps[event.key];
    const entry = shown[active];
    if (!entry || event.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) setCursor({ query, index: (active + step + shown.length) % shown.length });
    else choose(entry);
  });
  useLayoutEffect(() => {
    const input = field.current;
    input?.addEventListener('keydown', onKeyDown);
    return () => input?.removeEventListener('keydown', onKeyDown);
  }, [field]);
  useEffect(() => {
    onActive(activeId);
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, onActive]);

  return (
    <>
      {shown.length > 0 && (
        <div id={id} role="listbox" aria-label="Results" className="palette-list">
          {shown.map((entry, index) => {
            const option = {
              id: `${id}-${index}`,
              role: 'option',
              'aria-selected': index === active,
              onClick: (): void => choose(entry),
              onPointerMove: (): void => setCursor({ query, index }),
            };
            return (
              <div key={option.id} {...option} className="row palette-row">
                <entry.icon className="muted" />
                <span className="truncate">{entry.label}</span>
                <span className="muted small truncate">{entry.detail}</span>
                {entry.shortcut && <kbd className="push">{shortcutLabel(entry.shortcut)}</kbd>}
              </div>
            );
          })}
        </div>
      )}
      <output className="muted small palette-note">
        {matches.length === 0 && 'Nothing matches. Try fewer words.'}
        {matches.length > maxShown && `${whole(matches.length - maxShown)} more. Type to narrow the list.`}
      </output>
    </>
  );
}
