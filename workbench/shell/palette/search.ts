export interface Searchable {
  label: string;
  /** Shown beside the label, and searched too. */
  detail: string;
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_/:.-]+/g, ' ')
    .trim();

/** The entries that have every word of the query, those whose label is nearest to it first. */
export function search<Entry extends Searchable>(entries: Entry[], query: string): Entry[] {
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
