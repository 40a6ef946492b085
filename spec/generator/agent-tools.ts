import { type Document, lookUp, resolveSchema } from './document.ts';
import { banner, type Output } from './output.ts';
import { validatorModule } from './validators.ts';

/** The Agent API's `tools/list`, and a validator for each tool's input. */
export function agentTools(document: Document): Output {
  const { properties = {} } = lookUp(document.components.schemas, 'AgentTools');
  const tools = Object.entries(properties).map(([name, tool]) => {
    const { description, 'x-read-only': readOnlyHint = false, ...inputSchema } = tool;
    return { name, description, inputSchema, annotations: { readOnlyHint } };
  });
  // An MCP client has no way to follow a reference into the spec.
  const list = JSON.stringify(
    tools,
    (_key, value) => (value?.$ref ? resolveSchema(document, value) : value),
    2,
  );
  return {
    'generated/agent-api/tools.ts': `${banner}import type { Tool } from '@modelcontextprotocol/server';
import type { AgentTools } from '../types.ts';

export const toolList: (Tool & { name: keyof AgentTools })[] = ${list};
`,
    'generated/agent-api/inputs.ts': validatorModule(
      document,
      Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema])),
      { allErrors: true },
      "Required<AgentTools>['$1']",
      'AgentTools',
    ),
  };
}
