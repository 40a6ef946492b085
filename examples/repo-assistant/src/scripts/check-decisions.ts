import type { ScriptProps } from 'agent-bundle/routes';
import { readDecisions } from '../lib/decisions.ts';

/** Two branches that each record a decision give it the same number. Run this in CI to catch the merge. */
export default async function checkDecisions({ argv: [root = '.'] }: ScriptProps): Promise<number> {
  const decisions = await readDecisions(root);
  const repeated = decisions.filter(({ number }, index) => decisions[index - 1]?.number === number);
  for (const { number, path } of repeated) console.error(`${path} repeats the number ${number}.`);
  console.log(`Decisions: ${decisions.length}. Repeated numbers: ${repeated.length}.`);
  return repeated.length > 0 ? 1 : 0;
}
