import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/project.ts';
import { rows } from './page.ts';

/** Rows whose two sides are tried in this folder, with the page's own value. */
const tried = ['source', 'syntax', 'runtime', 'server', 'mcp', 'tasks', 'apps', 'evals', 'workbench']
  .map((name) => readFileSync(new URL(`${name}.test.ts`, import.meta.url), 'utf8'))
  .join('');

/** For the other rows: a file, and the text that comes before each of the row's values in it. */
const written = {
  'One source file': ['server/compiler/source/source-tree.ts', 'fileBytes:'],
  "A skill's description": ['server/validation/documents/frontmatter.ts', 'descriptionLimit ='],
  "A document's nodes": ['server/runtime/limits.ts', 'maxNodes:', 'maxDepth:'],
  "A hook's envelope": ['server/runtime/events/descriptors.ts', 'maxEnvelopeBytes ='],
  'The state': ['server/runtime/state/values.ts', 'stateBytes:', 'revisions:'],
  'Invocations that wait': ['server/invocations/slots.ts', 'waitingLimit ='],
  "An invocation's input": ['server/invocations/json.ts', 'maxInputDepth ='],
  "A message from a route's process": ['server/processes/protocol.ts', 'maxMessageBytes: number ='],
  'Stdout and stderr, each': ['server/processes/runner.ts', 'defaultOutputBytes ='],
  'Render events kept': ['server/invocations/history.ts', 'windowEvents =', 'windowBytes ='],
  'Ended invocations kept': ['server/invocations/store.ts', 'keptInvocations =', 'keptBytes ='],
  'A body': ['spec/generator/operations.ts', 'defaultBodyLimit ='],
  "A hook's receipt": ['spec/paths/receipts.yaml', 'x-body-limit:'],
  'Proxy sessions': ['server/mcp/proxy/registry.ts', 'maxSessions ='],
  Epochs: ['server/epochs/store.ts', 'keptEpochs ='],
  'Replaced epochs kept for a live host': ['server/installs/dev/host-sync.ts', 'maxLingering ='],
  'Captured events': ['server/captures/store.ts', 'maxCaptures =', 'maxBytes ='],
  'Builds held for captured events': ['server/captures/store.ts', 'maxEpochs ='],
  'Captured events that no server collects': [
    'server/runtime/events/spool.ts',
    'maxFiles =',
    'maxFolderBytes =',
  ],
  'Running terminals': ['server/sessions/service.ts', 'maxLive ='],
  'Output kept for a terminal': ['server/sessions/terminal.ts', 'backlogBytes ='],
  'Input that its host has yet to read': ['server/sessions/input.ts', 'maxWaitingBytes ='],
};

function valueAfter(source: string, marker: string): number {
  const [expression] = /^[ ]*\d[\d_]*(?: \*\*? \d[\d_]*)*/.exec(source.split(marker)[1] ?? '') ?? ['NaN'];
  return expression
    .replaceAll('_', '')
    .split(' * ')
    .map((factor) => factor.split(' ** ').map(Number))
    .reduce((product, [base, power = 1]) => product * base ** power, 1);
}

test.each(Object.entries(written))('the page agrees with the source: %s', (row, [path, ...markers]) => {
  const source = readFileSync(join(repositoryRoot, path), 'utf8');
  expect(rows.get(row)).toEqual(markers.map((marker) => valueAfter(source, marker)));
});

test('every row is held to the product', () => {
  const isTried = (row: string) => [`'${row}'`, `"${row}"`].some((quoted) => tried.includes(quoted));
  expect([...rows.keys()].filter((row) => !(row in written) && !isTried(row))).toEqual([]);
});
