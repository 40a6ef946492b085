import { defineConfig } from 'rolldown';
import { runtimeBuild } from './server/runtime/rolldown.config.ts';

export default defineConfig([
  {
    input: {
      cli: 'cli/main.ts',
      index: 'server/index.ts',
      client: 'client/index.ts',
      child: 'server/processes/child/main.ts',
    },
    platform: 'node',
    // Only native packages stay outside the bundle.
    external: [/^rolldown(\/|$)/],
    transform: { target: 'node20.19' },
    output: { dir: 'dist', chunkFileNames: 'chunks/[name].js' },
  },
  runtimeBuild,
]);
