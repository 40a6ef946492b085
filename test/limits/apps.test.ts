import { describe, expect, it, onTestFinished } from 'vitest';
import { SourceTree } from '../../server/base/source/source-tree.ts';
import { compileApp } from '../../server/compile/compiler/apps/compile.ts';
import { AppInputs } from '../../server/compile/compiler/apps/inputs.ts';
import { inlineStyles } from '../../server/compile/compiler/apps/styles.ts';
import { createOutbox } from '../../server/inspect/apps/outbox.ts';
import { policyFor } from '../../server/inspect/apps/policy.ts';
import { checkServedApps } from '../../server/invoke/mcp/listing/served-apps.ts';
import { pageOf } from '../inspect/apps/support.ts';
import { openSession } from '../inspect/protocol/support.ts';
import { serverSource } from '../invoke/mcp/plugin.ts';
import { testFolder } from '../support/build.ts';

import { boundary, codesOf, outcome, sized, times } from './page.ts';
import { clientOf, serve } from './support.ts';

boundary(
  "`@import` rules in an App's styles",
  (count) => {
    const folder = testFolder();
    folder.write({ 'a.css': '@import "./b.css";\n'.repeat(count), 'b.css': '' });
    return outcome(() => inlineStyles(new AppInputs(new SourceTree(folder.root)), [folder.path('a.css')]));
  },
  ['accepted', 'AB4770'],
);

boundary(
  'Origins under one key of `csp`',
  (count) => policyFor({ connectDomains: times(count, (n) => `https://n${n}.example.com`) }).refused,
  [[], ['https://n64.example.com']],
);

boundary(
  "Messages kept for an App's page",
  (count) => {
    const outbox = createOutbox(() => {});
    times(count, (id) => outbox.add({ type: 'message', message: { id } }));
    return outbox.take()[0].id;
  },
  [0, 1],
);

boundary(
  ["Messages kept for an App's page", 1],
  (bytes) => {
    const outbox = createOutbox(() => {});
    for (const [id, size] of [bytes - 100, 100].entries())
      outbox.add(sized(size, (text) => ({ type: 'message', message: { id, text }, sequence: id + 1 })));
    return outbox.take().map(({ id }) => id);
  },
  [[0, 1], [1]],
);

boundary(
  "An App's HTML, when built",
  async (bytes) => {
    const folder = testFolder();
    const app = { id: 'app:a/b', server: 'a', name: 'b', source: 'b.ts', path: 'b.html', template: 'b.html' };
    function compile(padding: number) {
      folder.write({ 'b.ts': 'console.log(1);', 'b.html': `<p>${'x'.repeat(padding)}</p>` });
      return compileApp(new SourceTree(folder.root), app);
    }
    const { files, diagnostics } = await compile(bytes - (await compile(0)).files[0].content.length);
    expect(files[0].content.length).toBe(bytes);
    return codesOf(diagnostics);
  },
  [[], ['AB4772']],
);

/** Its Apps have as many bytes as their URI says, and it never answers for `ui://held`. */
const appServer = serverSource(`answers['resources/read'] = ({ uri }) => uri === 'ui://held' ? undefined :
  { contents: [{ uri, mimeType: 'text/html;profile=mcp-app', text: 'x'.repeat(Number(uri.slice(5)) || 0) }] };`);

it('checks every App of a server that has many', async () => {
  const client = clientOf(appServer);
  await client.handshake();
  const uris = times(120, (n) => `ui://empty-${n}`);
  const found = await checkServedApps(client, uris, {});
  expect(found.map(({ message }) => message)).toEqual(uris.map((uri) => `The App ${uri} is empty.`));
});

const server = await serve(appServer);

describe('on a Protocol session', () => {
  /** Each test has its own session, whose Apps end with it. */
  async function openBinder() {
    const session = await openSession(server, { serverName: 'notes' });
    onTestFinished(session.close);
    const bind = (resourceUri = 'ui://1') => session.post('apps', { resourceUri, host: {} });
    return { bind, close: session.close };
  }

  async function startPage() {
    const { bind } = await openBinder();
    const page = pageOf(server.client, (await bind()).data);
    await page.start();
    return page;
  }
  const errorsOf = (page) => page.all('message').flatMap(({ error }) => error?.code ?? []);

  boundary(
    "An App's HTML, when shown",
    async (bytes) => (await (await openBinder()).bind(`ui://${bytes}`)).error?.diagnostic.code,
    [undefined, 'AB8280'],
  );

  boundary(
    'A message to or from an App',
    async (bytes) => {
      const page = await startPage();
      await page.send(sized(bytes, (text) => ({ jsonrpc: '2.0', id: 1, method: 'ping', params: { text } })));
      return (await page.answer(1)).error?.message;
    },
    [undefined, expect.stringContaining('262145 bytes')],
  );

  boundary(
    "An App's requests in flight",
    async (count) => {
      const page = await startPage();
      for (let id = 1; id < count; id++)
        await page.send({ id, method: 'resources/read', params: { uri: 'ui://held' } });
      return (await page.request('ping')).error?.code;
    },
    [undefined, -32600],
  );

  const download = (id: number, files: number) => ({
    id,
    method: 'ui/download-file',
    params: {
      contents: times(files, (n) => ({ type: 'resource', resource: { uri: `file:///${n}`, text: '' } })),
    },
  });
  /** How many of the downloads wait for the user, and the errors of the others. */
  async function ask(downloads: object[]) {
    const page = await startPage();
    for (const message of downloads) await page.send(message);
    await page.until(() => page.challenges().length + errorsOf(page).length === downloads.length);
    return errorsOf(page);
  }
  boundary('Files in one download', (count) => ask([download(1, count)]), [[], [-32602]]);
  boundary('Its questions that wait for consent', (count) => ask(times(count, (id) => download(id, 1))), [
    [],
    [-32001],
  ]);

  boundary(
    'Policy violations',
    async (count) => {
      const page = await startPage();
      for (let n = 1; n <= count; n++) {
        const report = { 'csp-report': { 'effective-directive': 'img-src', 'blocked-uri': `${n}` } };
        await fetch(page.all('frame')[0].url, { method: 'POST', body: JSON.stringify(report) });
      }
      // Its answer comes after them on the stream.
      await page.request('ping');
      return page.all('violation').at(-1).blocked === `${count}`;
    },
    [true, false],
  );

  boundary(
    'Errors of one App',
    async (count) => {
      const page = await startPage();
      for (let n = 1; n <= count; n++)
        await page.send({ method: 'agent-bundle/app-error', params: { message: `${n}` } });
      await page.request('ping');
      return page.all('diagnostics').at(-1).length === count;
    },
    [true, false],
  );

  /** How the last of `count` Apps opens, and whether the first is still open then. */
  async function openApps(count: number, hasPages: boolean) {
    const { bind, close } = await openBinder();
    const opened = [];
    while (opened.length < count - 1) {
      opened.push((await bind()).data);
      if (!hasPages) continue;
      const page = pageOf(server.client, opened.at(-1));
      await page.until(() => page.events[0]);
    }
    const { error } = await bind();
    const params = { path: { bindingId: opened[0].preview.bindingId } };
    const first = await server.client.POST('/api/mcp/apps/{bindingId}/cancel', { params });
    await close();
    return [error?.diagnostic.code, first.response.ok];
  }
  boundary('Open Apps', (count) => openApps(count, true), [
    [undefined, true],
    ['AB8022', true],
  ]);
  boundary('Open Apps', (count) => openApps(count, false), [
    [undefined, true],
    [undefined, false],
  ]);
});
