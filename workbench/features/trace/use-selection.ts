import { useState } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { TraceEntry } from '../../../client/browser.ts';
import { useAddress } from '../../ui/address.ts';
import { findGroup, hasValue, type TraceGroup } from './groups.ts';
import { groupKey, type TraceRow } from './rows.ts';

interface Place {
  entryId?: string;
  correlation?: string;
}

interface Selection extends Place {
  activeKey?: string;
  /** For a group or a step, its latest entry, which says how it ended. */
  entry?: TraceEntry;
  select(row: TraceRow): void;
  clear(): void;
}

function placeOfRow(row: TraceRow, groups: readonly TraceGroup[]): Place {
  if (row.type === 'gap') return {};
  if (row.type === 'entry') return { entryId: row.key };
  const { identity, entries } = row.type === 'group' ? row.group : row.step;
  // Each MCP session numbers its requests anew, so a link with that number would come to show another.
  const isNamed =
    row.type === 'group' &&
    identity &&
    identity.value !== entries[0].correlation.mcpRequestId &&
    findGroup(groups, identity.value) === row.group;
  return isNamed ? { correlation: identity.value } : { entryId: entries.at(-1)?.id };
}

/** The selected row, which lives in the address beside the filters. */
export function useSelection(entries: readonly TraceEntry[], groups: readonly TraceGroup[]): Selection {
  const address = useAddress();
  const entryId = useRoute('/trace/:id')[1]?.id;
  const correlation = address.get('correlation') || undefined;
  // Gaps and steps have no address of their own, yet the arrow keys must be able to pass them.
  const [cursor, setCursor] = useState<Place & { key: string }>();
  const isCurrent = cursor?.entryId === entryId && cursor?.correlation === correlation;
  const group = correlation ? findGroup(groups, correlation) : undefined;
  const activeKey = (isCurrent ? cursor?.key : undefined) ?? entryId ?? (group && groupKey(group));

  function go(to: Place, replace: boolean): void {
    const path = to.entryId ? `/trace/${to.entryId}` : '/trace';
    navigate(address.at(path, { correlation: to.correlation }), { replace });
  }
  return {
    entryId,
    correlation,
    activeKey,
    entry: entryId
      ? entries.find(({ id }) => id === entryId)
      : group?.entries.findLast((entry) => hasValue(entry, correlation ?? '')),
    select(row) {
      const to = placeOfRow(row, groups);
      setCursor(to.correlation ? undefined : { ...to, key: row.key });
      // Walking the rows adds one step to the browser's history, not one a row.
      go(to, activeKey !== undefined);
    },
    clear() {
      setCursor(undefined);
      if (entryId || correlation) go({}, false);
    },
  };
}
