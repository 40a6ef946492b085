import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { prove } from '../../../server/agents/evals/improve/proof.ts';
import { compareCases } from '../../../server/agents/evals/results/compare.ts';

/** Each case's chance of passing, before an edit and after it. */
type Edit = (readonly [before: number, after: number])[];

export const caseCounts = [1, 2, 3, 5, 10, 20];
export const everyCase = (cases: number, before: number, after: number): Edit =>
  Array(cases).fill([before, after]);

/** Proves an edit many times, as `skill improve` does by default, with seeded chance in the agent's place. */
export async function simulate(edit: Edit, trials: number) {
  const seeds = fc.noBias(fc.infiniteStream(fc.noBias(fc.nat(999_999)), { noHistory: true }));
  const [draws] = fc.sample(seeds, { seed: 1, numRuns: 1 });
  let [adopted, drawn] = [0, 0];
  function sample(chance: number) {
    drawn++;
    const passes = draws.next().value < chance * 1e6;
    return { status: passes ? 'passed' : 'failed', score: Number(passes), durationMs: 0 };
  }
  for (let trial = 0; trial < trials; trial++) {
    const pairs = edit.map((_, index) => ({ caseId: `case-${index}`, cells: [[], []] }));
    async function measure(samples: number) {
      for (const [index, { cells }] of pairs.entries())
        for (const side of [0, 1])
          while (cells[side].length < samples) cells[side].push(sample(edit[index][side]));
      return compareCases(pairs);
    }
    if (!(await prove('v1', measure))) adopted++;
  }
  return { adopted: adopted / trials, samples: drawn / trials };
}

async function printTable(trials: number): Promise<void> {
  const edits = {
    '50% to 30%': (cases) => everyCase(cases, 0.5, 0.3),
    '50% to 50%': (cases) => everyCase(cases, 0.5, 0.5),
    '30% to 90%': (cases) => everyCase(cases, 0.3, 0.9),
    'One case from 30% to 90%, the others at 100%': (cases) => [[0.3, 0.9], ...everyCase(cases - 1, 1, 1)],
    'One case from 0% to 100%, the others at 100%': (cases) => [[0, 1], ...everyCase(cases - 1, 1, 1)],
  };
  console.log(`| Edit | ${caseCounts.join(' | ')} |`);
  for (const [name, make] of Object.entries(edits)) {
    const cells = [];
    for (const cases of caseCounts) {
      const { adopted, samples } = await simulate(make(cases), trials);
      cells.push(`${(100 * adopted).toFixed(1)}% (${Math.round(samples)})`);
    }
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) await printTable(2000);
