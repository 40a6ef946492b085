import { installWithNode } from '../support/tools.ts';

// The suite calls `fs.globSync`, which Node 20 lacks.
const versions = { '@modelcontextprotocol/conformance': '0.1.16', node: '24.24.0' };

export function installSuite() {
  const { node, installed } = installWithNode('conformance', versions);
  return { node, program: installed('@modelcontextprotocol/conformance/dist/index.js') };
}
