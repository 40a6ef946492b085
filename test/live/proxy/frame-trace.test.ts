import { expect, test } from 'vitest';
import { createFrameTrace } from '../../../server/invoke/mcp/frame-trace.ts';

test("an answer stays in its request's session when the terminal's alias moves meanwhile", () => {
  const seen = [];
  let current = 'first';
  const trace = createFrameTrace(
    { trace: ({ correlation }) => seen.push(correlation.sessionId) },
    { server: 'notes', mcpSessionId: 'm', sessionId: () => current },
  );
  trace.frame('client', { jsonrpc: '2.0', id: 1, method: 'tools/list' });
  current = 'second';
  trace.frame('server', { jsonrpc: '2.0', id: 1, result: {} });
  trace.frame('client', { jsonrpc: '2.0', id: 2, method: 'tools/list' });
  expect(seen).toEqual(['first', 'first', 'second']);
});

test('a host that leaves fails its open calls, but not its subscription', () => {
  const failed = [];
  const trace = createFrameTrace(
    { trace: ({ status, summary }) => status === 'error' && failed.push(summary) },
    { server: 'notes', mcpSessionId: 'm' },
  );
  trace.frame('client', { jsonrpc: '2.0', id: 1, method: 'subscriptions/listen' });
  trace.frame('client', { jsonrpc: '2.0', id: 2, method: 'tools/list' });
  trace.closed('the host left');
  expect(failed).toEqual(['tools/list notes was left unanswered']);
});

test("a new build is one entry, and the host's reading of each list shows only if it fails or is repeated", () => {
  const entries = [];
  const trace = createFrameTrace(
    { trace: (entry) => entries.push(entry) },
    { server: 'notes', mcpSessionId: 'm' },
  );
  function read(method, answer = { result: {} }) {
    trace.frame('client', { jsonrpc: '2.0', id: 1, method });
    trace.frame('server', { jsonrpc: '2.0', id: 1, ...answer });
  }
  trace.announced(['tools', 'resources'], { epoch: { id: 'ep_2' } });
  read('tools/list');
  read('resources/templates/list');
  read('resources/list', { error: { code: -32603 } });
  read('tools/list');
  expect(entries.map(({ summary }) => summary)).toEqual([
    'notes moved to ep_2, and announced its lists',
    'resources/list notes failed',
    'tools/list notes',
    'tools/list notes succeeded',
  ]);
  // A host's frames are not kept, so there is no record to open.
  expect(entries.filter(({ href }) => href)).toEqual([]);
});

test.each([
  [{ resultType: 'input_required' }, undefined],
  [{ task: { taskId: 't', status: 'working' } }, undefined],
  [{ taskId: 't', status: 'failed' }, 'error'],
  [{ taskId: 't', status: 'completed', result: { isError: true } }, 'error'],
  [{ content: [] }, 'ok'],
])('the answer %j has the status %s', (result, status) => {
  const entries = [];
  const trace = createFrameTrace(
    { trace: (entry) => entries.push(entry) },
    { server: 'a', mcpSessionId: 'm' },
  );
  trace.frame('client', { jsonrpc: '2.0', id: 1, method: 'tools/call' });
  trace.frame('server', { jsonrpc: '2.0', id: 1, result });
  expect([entries[1].kind, entries[1].status]).toEqual(['mcp.response', status]);
});
