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
import type { AgentTools, JsonObject, Refusal } from '../../../generated/types.ts';
import type { Validator } from '../../../generated/validator.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { packageVersion } from '../../base/files/package.ts';
import type { Services } from '../operations/services.ts';
import type { Call } from './call.ts';
import { tools } from './tools.ts';

const shownErrors = 10;
const validators: { [Name in keyof AgentTools]: Validator<AgentTools[Name]['input']> } = inputs;

async function callTool<Name extends keyof AgentTools>(
  name: Name,
  input: unknown,
  call: Call,
): Promise<JsonObject> {
  const validate = validators[name];
  if (validate(input)) return tools[name](input, call);
  const errors = schemaErrors(validate.errors, 'The input').slice(0, shownErrors);
  throw new DiagnosticError('AB8292', errors.map(({ message }) => message).join(' '), {
    pointer: errors[0]?.pointer,
  });
}

function refusalFor(name: string, error: unknown, { services, signal }: Call): Refusal {
  if (error instanceof DiagnosticError) return { diagnostic: error.diagnostic };
  if (!signal.aborted)
    services.recorder.reporter.log({
      producer: 'diagnostic',
      kind: 'request.failed',
      level: 'error',
      summary: `${name} failed: ${errorMessage(error)}`,
      details: { stack: error instanceof Error ? error.stack : undefined },
    });
  return { diagnostic: diagnostic('AGENT_API_OPERATION_FAILED', `${name} failed.`) };
}

/** Some clients read the text alone, and others the value alone. */
function resultOf(value: JsonObject): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
}

function createServer(services: Services): Server {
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
    const call = { services, signal };
    return callTool(tool.name, params.arguments ?? {}, call).then(resultOf, (error: unknown) => ({
      ...resultOf(refusalFor(tool.name, error, call)),
      isError: true,
    }));
  });
  return server;
}

/** Each request gets an MCP server of its own, so a client needs no session and outlasts a restart. */
export function createEndpoint(services: Services): NodeMcpRequestHandler {
  return toNodeHandler(createMcpHandler(() => createServer(services)));
}
