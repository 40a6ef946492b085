import { Pause, Play, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, whole } from '../../../client/words.ts';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Select } from '../../ui/select.tsx';
import { Split } from '../../ui/split.tsx';
import { Failure } from '../diagnostics/diagnostic-list.tsx';
import type { Gap } from './rows.ts';
import type { Feed } from './use-feed.ts';
import './feed.css';

export function GapLine({ gap, one, many }: { gap: Gap; one: string; many?: string }): ReactNode {
  return (
    <div className="row small gap-line">
      Gap: {plural(gap.last - gap.first + 1, one, many)} no longer kept
    </div>
  );
}

interface FeedPageProps {
  /** Names the divider. */
  name: string;
  title?: string;
  feed: Feed<unknown>;
  count: string;
  /** Each is kept in the address under its name, beside the search `q`. */
  filters: readonly { name: string; label: string; values: readonly string[] }[];
  hasMatch: boolean;
  /** Shown while the feed has no item. */
  empty: ReactNode;
  detail: ReactNode;
  /** The list. */
  children: ReactNode;
}

/** A list that follows a feed, under its search, filters and Pause, and beside the selected item. */
export function FeedPage(props: FeedPageProps): ReactNode {
  const { items, isLoaded, failure, waiting, togglePause } = props.feed;
  const address = useAddress();
  const isPaused = waiting !== undefined;
  const cleared = Object.fromEntries(props.filters.map(({ name }) => [name, '']));
  const list = (
    <div className="pane">
      <div className="bar feed-controls">
        {props.title && <h1>{props.title}</h1>}
        <SearchBox label="Search" hasShortcut value={address.get('q')} onChange={(q) => address.set({ q })} />
        {props.filters.map(({ name, label, values }) => (
          <Select
            key={name}
            aria-label={label}
            options={[['', `Any ${name}`], ...[...values, address.get(name)].filter(Boolean)]}
            value={address.get(name)}
            onChange={(value) => address.set({ [name]: value })}
          />
        ))}
        <span className="push muted truncate">
          {props.count}
          {isPaused && `, ${whole(waiting)} new`}
        </span>
        <Button icon={isPaused ? Play : Pause} shortcut={{ key: 'p' }} onClick={togglePause}>
          {isPaused ? 'Follow' : 'Pause'}
        </Button>
      </div>
      <Failure of={failure} />
      {props.children}
      {items.length > 0 && !props.hasMatch && (
        <EmptyState icon={SearchX} title="Nothing matches">
          <Button onClick={() => address.set({ ...cleared, q: '' })}>Clear filters</Button>
        </EmptyState>
      )}
      {isLoaded && items.length === 0 && props.empty}
    </div>
  );
  return <Split name={props.name} startSize="64%" start={list} end={isLoaded && props.detail} />;
}
