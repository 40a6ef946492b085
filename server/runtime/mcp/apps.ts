import type { ReadResourceResult, Resource } from '@modelcontextprotocol/server';

/** An App's compiled HTML. Hosts take its CSP and permissions from what they read, so those are repeated. */
export async function readApp({ uri, mimeType, _meta }: Resource, file: string): Promise<ReadResourceResult> {
  const text = await process.getBuiltinModule('node:fs/promises').readFile(file, 'utf8');
  return { contents: [{ uri, mimeType, text, _meta }] };
}
