import { ArrowRight, ChevronRight, type LucideIcon, Settings2 } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useApplication } from '../../shared/connection/project.ts';
import { leafKinds, useOpenLeaf } from '../../shared/leaves.ts';
import { type Command, pageCommands } from '../../ui/commands.ts';
import { sections } from '../sections.ts';

export interface Entry extends Pick<Command, 'label' | 'shortcut' | 'run'> {
  /** Shown beside the label, and searched too. */
  detail: string;
  icon: LucideIcon;
}

/** All that the palette offers, in the order that it shows before anything is typed. */
export function useEntries(): Entry[] {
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
export function search(entries: Entry[], query: string): Entry[] {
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
