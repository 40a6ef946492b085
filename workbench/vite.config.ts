import react from '@vitejs/plugin-react';
import { defineConfig, type ServerOptions } from 'vite';

function contributorServer(target: string | undefined): ServerOptions {
  if (!target) {
    throw new Error(
      'Set AGENT_BUNDLE_WORKBENCH_API_PROXY to the URL of a running `agent-bundle dev`, such as http://127.0.0.1:3100.',
    );
  }
  return {
    port: 3000,
    // On any other port the page's origin would not be the one that the server was told to allow.
    strictPort: true,
    proxy: {
      '/api': {
        target,
        // This rewrites Host alone. The server must see the browser's own Origin.
        changeOrigin: true,
        configure(proxy): void {
          // Otherwise a stream stays open in the browser after the server behind it has gone.
          proxy.on('proxyRes', (upstream, _request, response) =>
            upstream.on('error', () => response.destroy()),
          );
        },
      },
    },
  };
}

export default defineConfig(({ command }) => ({
  plugins: [react()],
  build: {
    outDir: '../dist/workbench',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: 'THIRD_PARTY_NOTICES.txt' },
  },
  server: command === 'serve' ? contributorServer(process.env.AGENT_BUNDLE_WORKBENCH_API_PROXY) : {},
}));
