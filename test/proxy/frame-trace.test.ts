import { expect, test } from 'vitest';
import { createFrameTrace } from '../../server/mcp/frame-trace.ts';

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
