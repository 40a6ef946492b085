import type { Invocation } from '../../../client/browser.ts';
import { printJson } from '../../ui/json.ts';
import { requestOf } from './requests.ts';

/** One side of two runs, as text to set against each other. */
interface Facet {
  name: string;
  before: string;
  after: string;
}

/** None holds an id, a time or an epoch, which differ between any two runs. */
const resultReaders: Record<string, (invocation: Invocation) => unknown> = {
  Outcome: ({ status, outcome, diagnostics }) => ({
    status,
    outcome,
    diagnostics:
      diagnostics.length > 0 ? diagnostics.map(({ code, message }) => `${code} ${message}`) : undefined,
  }),
  Result: ({ result }) => result,
  Questions: ({ questions }) => questions,
  Document: ({ document }) => document?.root,
  Verdicts: ({ projection }) =>
    projection.hosts && Object.fromEntries(projection.hosts.map(({ host, verdict }) => [host, verdict])),
  Output: ({ projection, output }) => (projection.cli ? { ...projection.cli, ...output } : output),
};

/** A line also ends after each `\n` in a string, so that one edit in long Markdown is one changed line. */
const linesOf = (value: unknown): string =>
  printJson(value).replace(/\\./g, (escaped) => (escaped === '\\n' ? '\\n\n' : escaped));

export function facetsOf(before: Invocation, after: Invocation, readers = resultReaders): Facet[] {
  return Object.entries(readers)
    .map(([name, read]) => ({ name, before: linesOf(read(before)), after: linesOf(read(after)) }))
    .filter((facet) => facet.before || facet.after);
}

export const allFacets = (before: Invocation, after: Invocation): Facet[] =>
  facetsOf(before, after, { Input: requestOf, ...resultReaders });

export const differs = ({ before, after }: Facet): boolean => before !== after;
