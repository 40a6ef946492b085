import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Node 20 reads these certificates at every start, which can double it. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
// A developer may have exported it, and the tests' servers would take it.
delete process.env.AGENT_BUNDLE_AGENT_API_TOKEN;

// A file's name says what it needs. `core` is all the rest, so every file is in exactly one project.
const named = (project: string) => `test/**/{,*.}${project}.test.{ts,tsx}`;
const globalSetup = 'test/support/chromium.ts';
const sharedWorker = {
  // A process for each file would load and compile the server again for each.
  isolate: false,
  setupFiles: 'test/support/between-files.ts',
};
const outside = [named('browser'), named('hosts')];
// Those that start the built command line, and the checks of the whole product.
const system = [named('system'), 'test/{cli,contract,docs,formats,limits}/**/*.test.{ts,tsx}'];
const projects = {
  core: { include: ['test/**/*.test.{ts,tsx}'], exclude: [...outside, ...system], ...sharedWorker },
  system: { include: system, exclude: outside, ...sharedWorker },
  browser: { include: [named('browser')], globalSetup },
  hosts: { include: [named('hosts')], globalSetup },
};

// Most tests start real processes, and a busy machine must not turn that into a failure.
const patience = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 25 } },
};

// Keeps each transformed module on disk under its content's hash, so a run transforms only what has changed.
const experimental = { fsModuleCache: true };

export default defineConfig({
  test: {
    projects: Object.entries(projects).map(([name, options]) => ({
      // With the variable, test/support refuses to start Chromium or a host from the wrong project.
      test: { name, ...options, ...patience, experimental, env: { AGENT_BUNDLE_TEST_PROJECT: name } },
    })),
    reporters: ['default', './test/support/slowest.ts'],
    // One more than the cores, since tests also wait for timers and deadlines.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
  },
});
