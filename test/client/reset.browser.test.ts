import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hasChromium, launchBrowser, textOf, Workbench } from '../support/browser.ts';
import { toolSource } from '../support/project.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { loseNextAnswer, path } from './lost-answer.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({
    'src/mcp/notes/tools/pay.tsx': toolSource('() => <Agent.Text>Paid</Agent.Text>'),
  });
  await server.built();
});
afterAll(() => server.close());

const runs = async () => (await server.client.GET(path)).data.invocations.length;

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
