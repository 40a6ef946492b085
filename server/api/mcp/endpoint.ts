import { type NodeMcpRequestHandler, toNodeHandler } from '@modelcontextprotocol/node';
import {
  type CallToolResult,
  createMcpHandler,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from '@modelcontextprotocol/server';
import * as inputs from '../../../generated/agent-api/inputs.ts';
import { toolList } from '../../../generated/agent-api/tools.ts';
import type { JsonObject } from '../../../generated/types.ts';
import type { Validator } from '../../../generated/validator.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { packageVersion } from '../../base/files/package.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { createDispatch, type Dispatch, reportFault, type ServerHandlers } from '../operations/dispatch.ts';
import { type ToolInputs, tools } from './tools.ts';

const shownErrors = 10;
const validators: { [Name in keyof ToolInputs]: Validator<ToolInputs[Name]> } = inputs;

async function callTool<Name extends keyof ToolInputs>(
  name: Name,
  input: unknown,
  call: Dispatch<'mcp'>,
): Promise<JsonObject> {
  const validate = validators[name];
  if (validate(input)) return tools[name](input, call);
  const errors = schemaErrors(validate.errors, 'The input').slice(0, shownErrors);
  throw new DiagnosticError('AB8292', errors.map(({ message }) => message).join(' '), {
    pointer: errors[0]?.pointer,
  });
}

/** Some clients read the text alone, and others the value alone. */
function resultOf(value: JsonObject): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
}

function createServer(handlers: ServerHandlers, reporter: Reporter): Server {
  const server = new Server(
    { name: 'agent-bundle', version: packageVersion },
    { capabilities: { tools: {} } },
  );
  server.setRequestHandler('tools/list', () => ({ tools: toolList }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq: { signal } }) => {
    const tool = toolList.find(({ name }) => name === params.name);
    if (!tool)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `There is no tool ${JSON.stringify(params.name)}.`,
      );
    const call = createDispatch('mcp', () => handlers, signal);
    return callTool(tool.name, params.arguments ?? {}, call).then(resultOf, (error: unknown) => {
      const isRefusal = error instanceof DiagnosticError;
      if (!isRefusal && !signal.aborted) reportFault(reporter, tool.name, error);
      const failure = diagnostic('AGENT_API_OPERATION_FAILED', `${tool.name} failed.`);
      return { ...resultOf({ diagnostic: isRefusal ? error.diagnostic : failure }), isError: true };
    });
  });
  return server;
}

/** Each request gets an MCP server of its own, so a client needs no session and outlasts a restart. */
export function createEndpoint(handlers: ServerHandlers, reporter: Reporter): NodeMcpRequestHandler {
  return toNodeHandler(createMcpHandler(() => createServer(handlers, reporter)));
}
