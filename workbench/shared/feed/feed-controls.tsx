import { Pause, Play, SearchX } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useShortcut } from '../../ui/shortcut.ts';
import { useQuery } from '../../ui/use-query.ts';
import type { Feed } from './use-feed.ts';
import './feed.css';

/** A filter, kept in the address under its name. */
export interface Choice {
  name: string;
  label: string;
  values: readonly string[];
}

interface FeedControlsProps {
  choices: readonly Choice[];
  feed: Feed<unknown>;
  count: string;
}

export function FeedControls({
  choices,
  feed: { waiting, togglePause },
  count,
}: FeedControlsProps): ReactNode {
  const query = useQuery();
  const search = useRef<HTMLInputElement>(null);
  useShortcut({ key: '/' }, () => search.current?.focus());
  const isPaused = waiting !== undefined;
  return (
    <div className="feed-controls">
      <input
        ref={search}
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Search"
        value={query.get('q')}
        onChange={({ target }) => query.set({ q: target.value })}
      />
      {choices.map(({ name, label, values }) => (
        <select
          key={name}
          aria-label={label}
          value={query.get(name)}
          onChange={({ target }) => query.set({ [name]: target.value })}
        >
          <option value="">Any {name}</option>
          {[...new Set([...values, query.get(name)])].filter(Boolean).map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      ))}
      <span className="push muted truncate">
        {count}
        {isPaused && `, ${waiting.toLocaleString('en')} new`}
      </span>
      <Button icon={isPaused ? Play : Pause} shortcut={{ key: 'p' }} onClick={togglePause}>
        {isPaused ? 'Follow' : 'Pause'}
      </Button>
    </div>
  );
}

export function NoMatch({ choices }: { choices: readonly Choice[] }): ReactNode {
  const query = useQuery();
  const cleared = Object.fromEntries(choices.map(({ name }) => [name, '']));
  return (
    <EmptyState icon={SearchX} title="Nothing matches">
      <Button onClick={() => query.set({ ...cleared, q: '' })}>Clear filters</Button>
    </EmptyState>
  );
}
