// Generated from spec/ by `npm run generate`. Do not edit.
import type * as types from './types.ts';

export interface StreamMessages {
  '/api/project/events': types.ProjectEventMessage;
  '/api/routes/invocations/{invocationId}/stream': types.InvocationMessage;
  '/api/trace/stream': types.TraceMessage;
  '/api/logs/stream': types.LogMessage;
  '/api/sessions/{sessionId}/stream': types.HostSessionMessage;
  '/api/mcp/sessions/{sessionId}/stream': types.McpSessionMessage;
  '/api/evals/runs/{runId}/stream': types.EvalEvent;
  '/api/mcp/apps/{bindingId}/stream': types.AppStreamMessage;
}

type TypeOf<Message> = Message extends { type: infer Type } ? Type : never;

export const lastTypes: { [Path in keyof StreamMessages]: TypeOf<StreamMessages[Path]>[] } = {
  '/api/project/events': [],
  '/api/routes/invocations/{invocationId}/stream': ["final"],
  '/api/trace/stream': [],
  '/api/logs/stream': [],
  '/api/sessions/{sessionId}/stream': ["end"],
  '/api/mcp/sessions/{sessionId}/stream': ["end"],
  '/api/evals/runs/{runId}/stream': ["run.completed","run.failed","run.cancelled"],
  '/api/mcp/apps/{bindingId}/stream': ["end"],
};
