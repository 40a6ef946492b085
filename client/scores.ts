// The terminal and the page must word an eval's figures alike.

/** Only a perfect score reads 100%, and only a score of nothing 0%. */
export function percent(score: number): string {
  return `${score > 0 && score < 1 ? Math.min(99, Math.max(1, Math.round(score * 100))) : score * 100}%`;
}

export const dollars = (cost: number): string => `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;

export const unpricedNote = (turns: number): string =>
  `No cost was reported for ${turns} ${turns === 1 ? 'turn' : 'turns'}, so the cost cap did not count ${turns === 1 ? 'it' : 'them'}.`;
