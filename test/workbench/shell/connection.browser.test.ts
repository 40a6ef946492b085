import { join } from 'node:path';
import { createServer as createVite } from 'vite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { steadyPort } from '../../support/port.ts';
import { repositoryRoot, scratchFolder, scratchProject } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { echo, echoPath } from '../plugin.ts';
import { sharedWorkbench } from '../session.ts';

// Each start of a server builds the plugin, so it has only what the tests run.
const plugin = { [echoPath]: echo('Hello') };
// The browser itself logs each request that fails.
const failedRequest = /^Failed to load resource/;

describe.runIf(hasChromium)('the connection gate', () => {
  const { open, server } = sharedWorkbench({});

  test('admits a browser by the printed link, and takes the code out of the address', async () => {
    const workbench = await open();
    await textOf(workbench.connection).toBe('Connected');
    await textOf(workbench.build).toMatch(/Idle\s+ep_\w+/);
    expect(workbench.address.href).toBe(`${server().url}/`);
  });

  test('tells any other browser what to do, and opens once another of its tabs is admitted', async () => {
    const workbench = await open(`${server().url}/problems`, failedRequest);
    await textOf(workbench.alert).toBe(
      'Use the link that agent-bundle dev printed, or run agent-bundle open in the project.',
    );
    await expectAccessible(workbench.page);
    await (await workbench.page.context().newPage()).goto(server().openUrl);
    await textOf(workbench.main).toContain('No problems');
  });

  test('survives a restart of the server, with its place and its input', async () => {
    const project = scratchProject(plugin);
    const port = await steadyPort();
    let own = await startServer(project, { port });
    onTestFinished(() => own.close().finally(project.remove));
    const workbench = await open(own.openUrl, failedRequest);
    await workbench.openLeaf('echo');
    await workbench.field('text').fill('still here');
    await workbench.run();
    await textOf(workbench.runStatus).toContain('Completed');

    await own.close();
    await textOf(workbench.alert).toBe('Foreground project event stream disconnected.');
    await textOf(workbench.connection).toBe('Disconnected');
    await expectAccessible(workbench.page);
    own = await startServer(project, { port });
    await textOf(workbench.main).toContain('That run is not available');
    await workbench.run();
    await textOf(workbench.result).toBe('Hello still here');

    await own.close();
    await textOf(workbench.connection).toBe('Disconnected');
    await workbench.link('Trace').click();
    own = await startServer(project, { port });
    await textOf(workbench.main).toContain('Nothing has happened yet');
  });

  test("serves contributors through Vite, only while the server allows Vite's origin", async () => {
    const project = scratchProject(plugin);
    const cache = scratchFolder();
    const port = await steadyPort();
    let own = await startServer(project, { port });
    vi.stubEnv('AGENT_BUNDLE_WORKBENCH_API_PROXY', own.url);
    const vite = await createVite({
      root: join(repositoryRoot, 'workbench'),
      cacheDir: cache.root,
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await Promise.all([vite.close(), own.close()]);
      project.remove();
      cache.remove();
    });
    const { origin } = new URL((await vite.listen()).resolvedUrls?.local[0] ?? '');
    await own.close();
    own = await startServer(project, { port, workbenchDevOrigins: [origin] });

    const workbench = await open(origin + new URL(own.openUrl).search, failedRequest);
    await workbench.openLeaf('echo');
    await workbench.run();
    await textOf(workbench.result).toContain('Hello');

    await own.close();
    await textOf(workbench.alert).toBe('Foreground project event stream disconnected.');
    own = await startServer(project, { port });
    await textOf(workbench.alert).toBe(
      `AB8003 — Origin ${origin} is not allowed by the foreground server at ${own.url}. Open ${own.url} instead, or start agent-bundle dev with --workbench-dev-origin ${origin} to allow this origin.`,
    );
  });
});
