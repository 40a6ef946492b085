import { hostIds } from '../../generated/host-ids.ts';

const within = (folder: string, modules: readonly string[]) => modules.map((name) => `${folder}/${name}`);
const hostFolders = within('server/hosts', hostIds);

/**
 * Every module of the source, lowest first. A module imports only those before it, types included.
 * A module is a folder, or one file.
 */
export const order = [
  'spec',
  'generated',
  ...within('server/base', [
    'json',
    'limits',
    'wildcards',
    'async',
    'diagnostics',
    'files',
    'store',
    'source',
    'processes',
  ]),
  ...within('server/base', ['trace', 'jsonrpc', 'net']),
  'client',
  ...within('server/hosts', ['contract', 'shared']),
  ...hostFolders,
  'generated/hosts',
  'server/hosts/wire',
  'server/hosts',
  'server/runtime',
  ...within('server/plugin', [
    'workspace',
    'artifact',
    'layout',
    'hooks',
    'servers',
    'leaves',
    'offers',
    'options',
    'needs',
    'rules',
    'convert',
  ]),
  ...within('server/compile', ['pool', 'types', 'plain', 'compiler', 'epochs']),
  ...within('server/invoke', ['mcp', 'fixtures', 'invocations', 'check', 'documents']),
  ...within('server/ship', ['installs', 'port']),
  ...within('server/live', [
    'adoption',
    'receipts',
    'captures',
    'installs',
    'proxy',
    'terminals',
    'discovery',
  ]),
  ...within('server/inspect', ['protocol', 'apps']),
  ...within('server/agents', ['runs', 'rehearsal', 'evals']),
  ...within('server/api', ['operations', 'mcp', 'http']),
  'server/main',
  'cli',
  'workbench/ui',
  ...within('workbench/shared', ['connection', 'diagnostics', 'leaves', 'form', 'feed', 'runs']),
  ...within('workbench/features', [
    'problems',
    'trace',
    'logs',
    'hosts',
    'terminals',
    'artifacts',
    'evals',
    'protocol',
    'apps',
    'event',
    'command',
    'inspector',
    'state',
    'route',
    'application',
  ]),
  'workbench/shell',
  'workbench',
];

/** These take less than their place would allow: their own files, and what is listed. */
export const narrowed: Record<string, string[]> = {
  generated: [],
  'generated/hosts': ['generated', 'server/hosts'],
  client: ['generated', 'server/base/store/dev-lock'],
  server: ['generated'],
  // These hand work to a running server, or hand out the client.
  'server/api': ['generated', 'client', 'server'],
  'server/main': ['generated', 'client', 'server'],
  // It ships inside plugins.
  'server/runtime': [
    'generated',
    ...within('server/base', ['json', 'limits', 'store/format']),
    ...within('server/hosts', ['contract', 'wire']),
  ],
  // The dispatcher, and the entries of the processes that stay.
  cli: [
    'generated',
    'client',
    'server/api/operations/local/index',
    ...within('server/main', ['dev/server', 'proxy', 'serve-app']),
  ],
  workbench: ['client'],
};

/** Only those listed may import these packages and folders. */
export const wrapped: Record<string, string[]> = {
  fastify: ['server/api/http', 'generated'],
  '@fastify': ['server/api/http', 'generated'],
  ...Object.fromEntries(hostFolders.map((folder) => [folder, [folder, 'generated/hosts']])),
};
