import type { InvocationsHandlers } from '../../../generated/handlers.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { eventCursor } from './cursor.ts';
import type { Services } from './services.ts';

export function invocationHandlers({ invocations, fixtures }: Services): InvocationsHandlers {
  return {
    listInvocations: ({ query }) => ({ status: 200, body: { invocations: invocations.list(query.limit) } }),
    async createInvocation({ body }) {
      const { running, finished } = await invocations.start(body);
      if (body.stream) return { status: 202, body: { invocation: running } };
      const invocation = await finished;
      const superseded = invocation.diagnostics.find(({ code }) => code === 'AB8239');
      if (superseded) throw new DiagnosticError('AB8239', superseded.message);
      return { status: 200, body: { invocation } };
    },
    getInvocation: ({ params }) => ({
      status: 200,
      body: { invocation: invocations.get(params.invocationId) },
    }),
    streamInvocation: ({ params, query, headers, signal }) => ({
      status: 200,
      body: invocations.stream(params.invocationId, eventCursor(query, headers), signal),
    }),
    saveFixture: ({ body }) => ({ status: 201, body: fixtures.save(body) }),
    cancelInvocation: async ({ params }) => ({
      status: 202,
      body: { invocation: await invocations.cancel(params.invocationId) },
    }),
  };
}
