import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { listStoredState, resetStoredState } from '../../invoke/invocations/stored-state.ts';
import { Answer, type ServerHandlers } from './dispatch.ts';
import { eventCursor } from './records.ts';
import type { Services } from './services.ts';

export function invocationHandlers({
  project,
  invocations,
  fixtures,
}: Services): ServerHandlers<'Invocations'> {
  return {
    listInvocations: ({ query }) => ({ invocations: invocations.list(query.limit) }),
    async createInvocation({ body }) {
      const { running, finished } = await invocations.start(body);
      if (body.stream) return new Answer(202, { invocation: running });
      const invocation = await finished;
      const superseded = invocation.diagnostics.find(({ code }) => code === 'AB8239');
      if (superseded) throw new DiagnosticError('AB8239', superseded.message);
      return { invocation };
    },
    getInvocation: ({ params }) => ({ invocation: invocations.get(params.invocationId) }),
    streamInvocation: ({ params, query, headers, signal }) =>
      invocations.stream(params.invocationId, eventCursor(query, headers), signal),
    listState: () => listStoredState(project, invocations.workspacePath),
    resetState({ params }) {
      resetStoredState(project, invocations.workspacePath, params.stateId);
      return listStoredState(project, invocations.workspacePath);
    },
    saveFixture: ({ body }) => fixtures.save(body),
    answerInvocation: async ({ params, body }) => ({
      accepted: await invocations.answer(params.invocationId, body),
    }),
    cancelInvocation: async ({ params }) => ({ invocation: await invocations.cancel(params.invocationId) }),
  };
}
