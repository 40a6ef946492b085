/**
 * Every module of the source, lowest first. A module imports only those above it in its list, types included.
 * A module is a folder, or one file.
 */
const server = {
  base: [
    'json',
    'limits',
    'async',
    'diagnostics',
    'files',
    'source',
    'store',
    'processes',
    'trace',
    'jsonrpc',
    'net',
  ],
  hosts: [''],
  runtime: [''],
  plugin: ['workspace', 'artifact', 'layout', 'hooks', 'servers', 'leaves', 'rules'],
  compile: ['pool', 'types', 'plain', 'compiler', 'epochs'],
  invoke: ['mcp', 'fixtures', 'invocations', 'check', 'documents'],
  ship: ['installs'],
  live: ['adoption', 'receipts', 'captures', 'installs', 'proxy', 'terminals', 'discovery'],
  inspect: ['protocol', 'apps'],
  agents: ['runs', 'evals'],
  api: ['operations', 'mcp', 'http'],
  main: [''],
};

const within = (folder: string, modules: string[]) =>
  modules.map((name) => (name ? `${folder}/${name}` : folder));

export const order = [
  'spec',
  'generated',
  'client',
  ...Object.entries(server).flatMap(([layer, modules]) => within(`server/${layer}`, modules)),
  'cli',
  'workbench',
];

/** Code that runs elsewhere takes less than its place would allow: its own files, and these. */
export const narrowed: Record<string, string[]> = {
  // A generator that took its own output could not mend it.
  generated: [],
  client: ['generated'],
  server: ['generated'],
  // The public entry hands out the client, which has to be the same one.
  'server/main/index': ['generated', 'client', 'server'],
  // These two ship inside plugins.
  'server/runtime': ['generated', 'server/base/json', 'server/base/limits', 'server/hosts'],
  cli: ['client', 'server'],
  workbench: ['client'],
};

/** Packages that one module wraps for the rest. */
export const wrapped: Record<string, string[]> = {
  fastify: ['server/api/http', 'generated'],
  '@fastify': ['server/api/http', 'generated'],
};
