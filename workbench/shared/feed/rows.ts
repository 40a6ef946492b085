export interface Gap {
  type: 'gap';
  key: string;
  first: number;
  last: number;
}

/** Sequences have no holes, so every missing number is a loss, whether the server dropped it or this page did. */
export function gapsIn(items: readonly { sequence: number }[]): Gap[] {
  const gaps: Gap[] = [];
  let first = 1;
  for (const { sequence } of items) {
    if (sequence > first) gaps.push({ type: 'gap', key: `gap:${first}`, first, last: sequence - 1 });
    first = sequence + 1;
  }
  return gaps;
}

/** Makes tests of whether an item's text has every word of a query, in any letter case. */
export function searchBy<Item extends object>(
  partsOf: (item: Item) => unknown[],
): (query: string) => (item: Item) => boolean {
  const texts = new WeakMap<Item, string>();
  return (query) => {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    return (item) => {
      if (words.length === 0) return true;
      const text = texts.get(item) ?? partsOf(item).flatMap(leavesOf).join('\n').toLowerCase();
      texts.set(item, text);
      return words.every((word) => text.includes(word));
    };
  };
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}
