// Checked by handlers.test.ts. An `@ts-expect-error` whose line compiles is itself an error.
import type { RunningInvocation, TraceEntry } from '../../../generated/types.ts';
import { Answer, type ServerHandlers } from '../../../server/api/operations/dispatch.ts';

declare const all: ServerHandlers;
declare const running: RunningInvocation;
declare const entries: AsyncIterable<TraceEntry>;
const { getStatus: _left, ...withoutStatus } = all;

export const accepted: ServerHandlers[] = [
  { ...all, createInvocation: async () => new Answer(202, { invocation: running }) },
  { ...all, streamTrace: () => entries },
  { ...all, replayTrace: ({ query }) => ({ entries: [], latestSequence: query.after }) },
];

export const refused: ServerHandlers[] = [
  // @ts-expect-error A handler is missing.
  withoutStatus,
  // @ts-expect-error The spec has no such operation.
  { ...all, deleteProject: all.getStatus },
  // @ts-expect-error It answers nothing.
  { ...all, getStatus: async () => {} },
  // @ts-expect-error The body lacks a field.
  { ...all, replayTrace: () => ({ entries: [] }) },
  // @ts-expect-error The spec has no such status.
  { ...all, listInvocations: () => new Answer(201, { invocations: [] }) },
  // @ts-expect-error The body is that of another status.
  { ...all, createInvocation: () => ({ invocation: running }) },
  // @ts-expect-error The items are those of another stream.
  { ...all, streamLogs: () => entries },
  // @ts-expect-error The spec has no such parameter.
  { ...all, streamTrace: ({ query: { limit: _limit } }) => entries },
];
