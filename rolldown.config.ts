import { rmSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import { runtimeBuild } from './server/runtime/rolldown.config.ts';

/** Fastify requires these on demand, for features that the server replaces or leaves off. */
const unusedByFastify = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'light-my-request',
  'pino',
];

rmSync('dist/chunks', { recursive: true, force: true });

// Everything is bundled but rolldown and the PTY module, which are native.
export default defineConfig([
  {
    input: {
      cli: 'cli/main.ts',
      index: 'server/index.ts',
      client: 'client/index.ts',
      test: 'server/testing/index.ts',
      child: 'server/processes/child/main.ts',
    },
    platform: 'node',
    external: [/^rolldown(\/|$)/, '@lydell/node-pty', ...unusedByFastify],
    transform: { target: 'node20.19' },
    output: { dir: 'dist', chunkFileNames: 'chunks/[name].js', minify: true },
  },
  // One file of its own, since a host waits for it on every event.
  {
    input: { 'plain-hook': 'server/installs/dev/plain/hook-main.ts' },
    platform: 'node',
    transform: { target: 'node20.19' },
    output: { dir: 'dist', minify: true },
  },
  runtimeBuild,
]);
