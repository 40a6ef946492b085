// Checked by handlers.test.ts. An `@ts-expect-error` whose line compiles is itself an error.
import type { Handlers } from '../../../generated/handlers.ts';
import type { RunningInvocation, TraceEntry } from '../../../generated/types.ts';

declare const all: Handlers;
declare const running: RunningInvocation;
declare const entries: AsyncIterable<TraceEntry>;
const { getStatus: _left, ...withoutStatus } = all;

export const accepted: Handlers[] = [
  { ...all, createInvocation: async () => ({ status: 202, body: { invocation: running } }) },
  { ...all, streamTrace: () => ({ status: 200, body: entries }) },
  {
    ...all,
    replayTrace: ({ query }) => ({ status: 200, body: { entries: [], latestSequence: query.after } }),
  },
];

export const refused: Handlers[] = [
  // @ts-expect-error A handler is missing.
  withoutStatus,
  // @ts-expect-error The spec has no such operation.
  { ...all, deleteProject: all.getStatus },
  // @ts-expect-error It answers nothing.
  { ...all, getStatus: async () => {} },
  // @ts-expect-error The body lacks a field.
  { ...all, replayTrace: () => ({ status: 200, body: { entries: [] } }) },
  // @ts-expect-error The spec has no such status.
  { ...all, listInvocations: () => ({ status: 201, body: { invocations: [] } }) },
  // @ts-expect-error The body is that of another status.
  { ...all, createInvocation: () => ({ status: 200, body: { invocation: running } }) },
  // @ts-expect-error The items are those of another stream.
  { ...all, streamLogs: () => ({ status: 200, body: entries }) },
  // @ts-expect-error The spec has no such parameter.
  { ...all, streamTrace: ({ query: { limit: _limit } }) => ({ status: 200, body: entries }) },
];
