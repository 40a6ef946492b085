/** By folder under .tools. Each has its own, so that neither decides the other's dependencies. */
export const peerPackages = {
  inspector: { '@modelcontextprotocol/inspector': '2.12.0' },
  'mcp-use': { 'mcp-use': '2.5.2' },
};
