import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { connectLight } from '../../client/light.ts';
import { hasChromium, launchBrowser, textOf, Workbench } from '../support/browser.ts';
import { toolSource } from '../support/project.ts';
import { startServer, type TestServer } from '../support/server.ts';

const path = '/api/routes/invocations';
let server: TestServer;
beforeAll(async () => {
  server = await startServer({
    'src/mcp/notes/tools/pay.tsx': toolSource('() => <Agent.Text>Paid</Agent.Text>'),
  });
  await server.built();
});
afterAll(() => server.close());

const runs = async () => (await server.client.GET(path)).data.invocations.length;

/** The next invocation is carried out, and its connection is reset in place of the answer. */
function loseNextAnswer() {
  const stop = () => void unsubscribe('http.server.request.start', lose);
  function lose({ request, response, socket }) {
    if (request.method !== 'POST' || request.url !== path) return;
    stop();
    response.end = () => socket.resetAndDestroy();
  }
  subscribe('http.server.request.start', lose);
  onTestFinished(stop);
}

test.each([
  ['the client', connect],
  ["the command line's client", connectLight],
])('%s runs a tool once when its answer is lost, and says that it may have run', async (_name, open) => {
  const client = await open({ root: server.project.root });
  const before = await runs();
  loseNextAnswer();
  await expect(client.POST(path, { body: { routeId: 'tool:notes/pay', input: {} } })).rejects.toMatchObject({
    code: 'DEV_SERVER_UNREACHABLE',
    message: expect.stringContaining('may have been carried out'),
  });
  expect(await runs()).toBe(before + 1);
});

test.runIf(hasChromium)('the page runs a tool once, although Chromium sends the request again', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const workbench = await Workbench.open(browser, server.openUrl);
  await workbench.openLeaf('pay');
  const before = await runs();
  loseNextAnswer();
  await workbench.button('Run').click();
  await textOf(workbench.main).toMatch(/Paid|AB8033/);
  expect(await runs()).toBe(before + 1);
  await textOf(workbench.main).toContain('was not carried out again');
});
