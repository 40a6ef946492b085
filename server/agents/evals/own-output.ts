import type { Content } from './source/types.ts';

const run = 'run_[0-9a-z]{13}';

/** How the output of the eval commands starts: as JUnit, as JSON, as progress, and as a table. */
const openings = new RegExp(
  [
    String.raw`(<\?xml[^>]*>\s*)?<testsuites name="agent-bundle `,
    String.raw`\{\s*("runs": \[\s*\{\s*)?"run": \{\s*"id": "${run}"`,
    String.raw`\{\s*"(runId": "${run}"|scorecards": \[|eval": "eval-v\d+",\s*"base"|base": "v\d+",\s*"attempts")`,
    `${run} (runs|grades|completed:|cancelled:|failed:) `,
    String.raw`(Eval \S+\s+)?Version +(Agent +Case|Run) +Score`,
    String.raw`Attempt 1(, saved as v\d+)?\.\s`,
  ]
    .map((opening) => `^\\s*${opening}`)
    .join('|'),
);

/** A report or a log of an eval, which is no change to the plugin. The shell makes its file, empty, before the run starts. */
export function isOwnOutput({ path, content }: Pick<Content, 'path' | 'content'>): boolean {
  if (content.length === 0) return /\.(xml|json)$|^(?!requirements)[^/]+\.(log|out|txt)$/i.test(path);
  return /\.(xml|json|log|out|txt)$/i.test(path) && openings.test(content.toString('utf8', 0, 300));
}
