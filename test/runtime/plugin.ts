import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect } from 'vitest';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { type Files, scratchProject, toolSource } from '../support/project.ts';

/** Tool modules of one server, from a handler or a handler and more config. */
export function tools(handlers: Record<string, string | [string, string]>, server = 'notes'): Files {
  return Object.fromEntries(
    Object.entries(handlers).map(([name, source]) => {
      const [handler = '', config] = [source].flat();
      return [`src/mcp/${server}/tools/${name}.tsx`, toolSource(handler, config)];
    }),
  );
}

/** Compiles one plugin for a whole test file. */
export function compiledPlugin(files: Files) {
  const project = scratchProject(files);
  const root = project.path('artifact');
  const launch = {
    command: process.execPath,
    args: [project.path('artifact/mcp/notes.mjs')],
    cwd: project.root,
  };
  const clients: Client[] = [];

  beforeAll(async () => {
    const { diagnostics } = await buildArtifact({ root: project.root, output: root });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all(clients.map((client) => client.close()));
    project.remove();
  });

  async function connect({ name = 'test', cwd = project.root, env = {}, server = 'notes' } = {}) {
    const args = [project.path(`artifact/mcp/${server}.mjs`)];
    const transport = new StdioClientTransport({ ...launch, args, cwd, env, stderr: 'pipe' });
    const client = new Client({ name, version: '1.0.0' });
    const seen = { stderr: '', errors: [] as Error[] };
    transport.stderr?.on('data', (chunk) => {
      seen.stderr += chunk;
    });
    client.onerror = (error) => seen.errors.push(error);
    clients.push(client);
    await client.connect(transport);
    return Object.assign(client, { seen });
  }

  return { project, root, launch, connect };
}
