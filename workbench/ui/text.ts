/** Orders names as people do: `item2` comes before `item10`. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Makes a test of whether a text has every word of the filter, in any letter case. */
export function matcher(filter: string): (text: string) => boolean {
  const words = filter.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
