// Compiled by types.test.ts and never run. A call that is marked as an error must fail to compile.
import { expectTypeOf } from 'vitest';
import type { Client, InvocationMessage, ProjectStatus, Refusal, TraceMessage } from '../../client/index.ts';
import type { LightClient } from '../../client/light.ts';

type Ended = 'succeeded' | 'failed' | 'cancelled';

declare const client: Client;
declare const light: LightClient;

const status = await client.GET('/api/project/status');
if (status.error) expectTypeOf(status.error).toExtend<Refusal>();
else expectTypeOf(status.data.status).toExtend<ProjectStatus>();

for await (const { data, error } of client.stream('/api/trace/stream')) {
  if (error) expectTypeOf(error).toEqualTypeOf<Refusal>();
  else expectTypeOf(data).toExtend<TraceMessage>();
  // @ts-expect-error A refusal has no message.
  data.sequence;
}

const params = { path: { invocationId: 'inv_1' } };
for await (const { data } of client.stream('/api/routes/invocations/{invocationId}/stream', { params })) {
  if (data) expectTypeOf(data).toExtend<InvocationMessage>();
  // @ts-expect-error Only `final` has an invocation.
  if (data?.type === 'render') data.invocation;
}

const routeId = 'tool:notes/add';
const finished = await client.POST('/api/routes/invocations', { body: { routeId } });
if (finished.data) expectTypeOf(finished.data.invocation.status).toEqualTypeOf<Ended>();
else expectTypeOf(finished.error).toExtend<Refusal>();
const replayed = await client.POST('/api/captures/{executionId}/replay', {
  params: { path: { executionId: 'x' } },
  body: { stream: false },
});
if (replayed.data) expectTypeOf(replayed.data.invocation.status).toEqualTypeOf<Ended>();
const begun = await client.POST('/api/routes/invocations', { body: { routeId, stream: true } });
if (begun.data) expectTypeOf(begun.data.invocation.status).toEqualTypeOf<'running'>();
const either = await client.POST('/api/routes/invocations', {
  body: { routeId, stream: Math.random() < 0.5 },
});
if (either.data) expectTypeOf(either.data.invocation.status).toEqualTypeOf<Ended | 'running'>();

// @ts-expect-error No such path.
await client.GET('/api/nothing');
// @ts-expect-error Wrong method.
await client.POST('/api/project/status');
// @ts-expect-error The body needs a route.
await client.POST('/api/routes/invocations', { body: { input: {} } });
// @ts-expect-error Not a stream.
client.stream('/api/project/status');
// @ts-expect-error The path needs an id.
client.stream('/api/routes/invocations/{invocationId}/stream');
// @ts-expect-error A cursor is a number.
client.stream('/api/logs/stream', { params: { query: { after: '3' } } });

expectTypeOf((await light.GET('/api/project/status')).data?.status).toExtend<ProjectStatus | undefined>();
// @ts-expect-error The body is required.
await light.POST('/api/routes/invocations');
// @ts-expect-error The path needs an id.
await light.POST('/api/routes/invocations/{invocationId}/cancel');
