import { defineConfig } from 'vitest/config';

// Node 20 reads these certificates at every start, which can double it. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Most tests start real processes, and a busy machine must not turn that into a failure.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    maxWorkers: 2,
  },
});
