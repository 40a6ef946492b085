import { chmodSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';
import { fewChunks } from './chunks.config.ts';
import { libraryBuilds, onDemand } from './libraries.config.ts';
import { runtimeBuild } from './runtime.config.ts';
import {
  noticesName,
  noticesOf,
  noticesText,
  withCopiedPackages,
} from './server/compile/compiler/notices.ts';

/** Fastify requires these on demand, for features that the server replaces or leaves off. */
const unusedByFastify = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'light-my-request',
  'pino',
];

/** To `import` node:http reads all its exports, and on Node 24 one of them loads `fetch`: a fifth of `invoke`'s time. */
const lightHttp: Plugin = {
  name: 'light-http',
  resolveId: {
    filter: { id: /^node:http$/ },
    handler: (_id, importer) =>
      importer && relative(import.meta.dirname, importer).includes('node_modules') ? null : '\0light-http',
  },
  load: {
    filter: { id: /^\0light-http$/ },
    handler: () =>
      "export const { Agent, createServer, request, STATUS_CODES } = process.getBuiltinModule('node:http');",
  },
};

const bundled: string[] = [];

/** Several builds write to dist/, so the last one's file lists the packages of all. */
const notices: Plugin = {
  name: 'notices',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') bundled.push(...withCopiedPackages(file.moduleIds));
    this.emitFile({ type: 'asset', fileName: noticesName, source: noticesText(noticesOf(bundled)) });
  },
};

/** npm sets the mode only as it links the package, and a project's link must work after the next build too. */
const executableCli: Plugin = { name: 'executable-cli', writeBundle: () => chmodSync('dist/cli.js', 0o755) };

const output = { dir: 'dist', minify: true };
const forNode: RolldownOptions = {
  platform: 'node',
  transform: { target: 'node20.19' },
  plugins: [notices],
  output,
};

rmSync('dist/chunks', { recursive: true, force: true });

// Everything is bundled but rolldown and the PTY module, which are native.
export default defineConfig([
  {
    ...forNode,
    input: {
      cli: 'cli/main.ts',
      index: 'server/main/index.ts',
      client: 'client/index.ts',
      test: 'server/main/testing.ts',
    },
    external: [/^rolldown(\/|$)/, '@lydell/node-pty', ...unusedByFastify],
    plugins: [lightHttp, onDemand, notices, executableCli],
    preserveEntrySignatures: 'allow-extension',
    output: { ...output, chunkFileNames: 'chunks/[name].js', codeSplitting: { groups: [fewChunks] } },
  },
  ...libraryBuilds(forNode),
  // Apart from the server's chunks, since each run starts one.
  {
    ...forNode,
    input: { child: 'server/main/child.ts', reaper: 'server/main/reaper.ts' },
    output: { ...output, chunkFileNames: 'chunks/child-[name].js' },
  },
  // One file of its own, since a host waits for it on every event.
  {
    ...forNode,
    input: { 'plain-hook': 'server/main/plain-hook.ts' },
    output: { ...output, chunkFileNames: 'chunks/hook-[name].js' },
  },
  {
    ...forNode,
    input: { parser: 'server/main/parser.ts' },
    external: /^rolldown(\/|$)/,
    plugins: [notices],
    output,
  },
  runtimeBuild,
]);
