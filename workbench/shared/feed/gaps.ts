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
