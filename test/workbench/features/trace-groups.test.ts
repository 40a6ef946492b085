import { expect, test } from 'vitest';
import type { Correlation, TraceEntry } from '../../../generated/types.ts';
import { findGroup, groupEntries } from '../../../workbench/features/trace/groups.ts';
import { traceRows } from '../../../workbench/features/trace/rows.ts';

function entry(sequence: number, correlation: Correlation): TraceEntry {
  return {
    id: `trc_${sequence}`,
    sequence,
    occurredAt: '2026-01-15T09:30:00.000Z',
    source: 'mcp',
    kind: 'mcp.request',
    summary: '',
    correlation,
  };
}
const grouped = (keys: Correlation[]) => groupEntries(keys.map((each, index) => entry(index + 1, each)));

test.each<[string, Correlation[], number[][]]>([
  [
    'joins through a later entry',
    [
      { invocationId: 'i' },
      { sessionId: 's' },
      {},
      { invocationId: 'i', executionId: 'e' },
      { executionId: 'e', sessionId: 's' },
    ],
    [[1, 2, 4, 5], [3]],
  ],
  [
    'does not join on a route, an epoch or a host',
    Array(2).fill({ routeId: 'r', epochId: 'e', host: 'claude' }),
    [[1], [2]],
  ],
  ['does not join one value under two keys', [{ sessionId: 'x' }, { invocationId: 'x' }], [[1], [2]]],
  [
    'joins an MCP request only within its session',
    [
      { mcpSessionId: 'a', mcpRequestId: '1' },
      { mcpSessionId: 'b', mcpRequestId: '1' },
      { mcpSessionId: 'a', mcpRequestId: '1' },
      { mcpRequestId: '1' },
      { mcpRequestId: '1' },
    ],
    [[1, 3], [2], [4], [5]],
  ],
])('%s', (_, keys, expected) => {
  expect(grouped(keys).map(({ entries }) => entries.map(({ sequence }) => sequence))).toEqual(expected);
});

test('labels a group by its strongest key', () => {
  const weakestFirst: Correlation[] = [
    {},
    { mcpSessionId: 'm', mcpRequestId: '7' },
    { executionId: 'e' },
    { invocationId: 'i' },
    { sessionId: 's' },
    { conversationId: 'v' },
  ];
  const keys = weakestFirst.map((each) => ({ ...each, correlationId: 'c' }));
  const labels = keys.map((_, last) => grouped(keys.slice(0, last + 1))[0]?.identity?.label);
  expect(labels).toEqual([
    'Correlation',
    'MCP request',
    'Execution',
    'Invocation',
    'Session',
    'Conversation',
  ]);
});

test('finds a group by any exact correlation value', () => {
  const groups = grouped([{ invocationId: 'inv_1', correlationId: 'mine' }, { invocationId: 'inv_12' }]);
  expect(findGroup(groups, 'mine')).toBe(groups[0]);
  expect(findGroup(groups, 'inv_1')).toBe(groups[0]);
  expect(findGroup(groups, 'inv')).toBeUndefined();
});

test('shows every hole in the sequence as a gap', () => {
  const entries = [entry(4, { invocationId: 'a' }), entry(7, {}), entry(10, { invocationId: 'a' })];
  const rows = traceRows(entries, groupEntries(entries)).map((row) =>
    row.type === 'gap' ? `${row.first}-${row.last}` : row.key,
  );
  expect(rows).toEqual(['1-3', 'group:trc_4', 'trc_4', 'trc_10', '5-6', 'trc_7', '8-9']);
});
