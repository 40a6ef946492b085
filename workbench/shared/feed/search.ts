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
