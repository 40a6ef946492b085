/** Orders names as people do: `item2` comes before `item10`. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;
