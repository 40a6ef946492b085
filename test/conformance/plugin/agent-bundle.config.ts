import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: 'suite', description: 'Offers what the MCP conformance suite asks for.' },
  mcp: { servers: { handwritten: {} } },
});
