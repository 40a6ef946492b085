import { expect, onTestFinished } from 'vitest';
import { handleActions } from '../../server/apps/actions.ts';
import { createBinding } from '../../server/apps/binding.ts';
import { createConsent } from '../../server/apps/consent.ts';
import { openAppHost } from '../../server/apps/host.ts';
import { sizeProblem } from '../../server/apps/limits.ts';
import { createOutbox } from '../../server/apps/outbox.ts';
import { policyFor } from '../../server/apps/policy.ts';
import { connectRelay } from '../../server/apps/relay.ts';
import { readApp } from '../../server/apps/resource.ts';
import { compileApp } from '../../server/compiler/apps/compile.ts';
import { AppInputs } from '../../server/compiler/apps/inputs.ts';
import { inlineStyles } from '../../server/compiler/apps/styles.ts';
import { SourceTree } from '../../server/compiler/source/source-tree.ts';
import { checkServedApps } from '../../server/validation/apps/served.ts';
import { testFolder } from '../support/build.ts';
import { boundary, codesOf, outcome, sized, times } from './page.ts';

boundary(
  "An App's HTML, when shown",
  (bytes) => {
    const contents = [{ mimeType: 'text/html;profile=mcp-app', text: 'x'.repeat(bytes) }];
    return outcome(() =>
      readApp({ request: async () => ({ result: { contents } }) }, 'ui://a', { resources: [] }),
    );
  },
  ['accepted', 'AB8280'],
);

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
  'A message to or from an App',
  (bytes) =>
    sizeProblem(
      'It',
      sized(bytes, (text) => ({ text })),
    ),
  [undefined, expect.stringContaining('262145 bytes')],
);

boundary(
  "An App's requests in flight",
  async (count) => {
    const errors = [];
    const unanswering = { connect: async () => {} };
    const relay = await connectRelay(
      unanswering,
      () => true,
      ({ error }) => errors.push(error.code),
    );
    times(count, (id) => relay.receive({ jsonrpc: '2.0', id, method: 'ping' }));
    return errors;
  },
  [[], [-32600]],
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
  'Apps of one server',
  async (count) => {
    const client = { list: async () => [], request: async () => ({ result: { contents: [] } }) };
    const found = await checkServedApps(
      client,
      times(count, (n) => `ui://${n}`),
      {},
    );
    return found.some(({ message }) => message === `The App ui://${count - 1} is empty.`);
  },
  [true, false],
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
    const { file, diagnostics } = await compile(bytes - (await compile(0)).file.content.length);
    expect(file.content.length).toBe(bytes);
    return codesOf(diagnostics);
  },
  [[], ['AB4772']],
);

function download(consent, files: number, signal: AbortSignal) {
  const bridge = {};
  handleActions(bridge, { consent, perform() {} });
  const contents = times(files, (n) => ({ type: 'resource', resource: { uri: `file:///${n}`, text: '' } }));
  return outcome(() => bridge.ondownloadfile({ contents }, { mcpReq: { signal } }));
}
boundary(
  'Files in one download',
  (count) =>
    download(
      createConsent(['download-file'], () => {}),
      count,
      new AbortController().signal,
    ),
  ['accepted', -32602],
);
boundary(
  'Its questions that wait for consent',
  (count) => {
    const consent = createConsent([], () => {});
    const asked = times(count, () => download(consent, 1, new AbortController().signal));
    for (const { id } of consent.pending()) consent.decide(id, true);
    return asked.at(-1);
  },
  ['accepted', -32001],
);

const session = {
  closed: new AbortController().signal,
  hold: () => () => {},
  describe: () => ({}),
  catalog: async () => ({ tools: [], resources: [] }),
  request: async () => ({ result: { contents: [{ mimeType: 'text/html;profile=mcp-app', text: '' }] } }),
};

boundary(
  'Policy violations',
  async (count) => {
    const resource = await readApp(session, 'ui://a', { resources: [] });
    const pages = [];
    const binding = await createBinding(
      { session, resource, tools: [], host: {} },
      { mount: (page) => pages.push(page) },
    );
    times(count, (n) => pages[0].onViolation({ message: `${n + 1}` }));
    binding.end('requested');
    const reported = [];
    for await (const { violation } of binding.follow(0, session.closed)) reported.push(violation?.message);
    return reported.includes(`${count}`);
  },
  [true, false],
);

/** How the last of `count` Apps opens, and whether the first is still open then. */
async function openApps(count: number, hasPages: boolean) {
  const host = await openAppHost('http://127.0.0.1:1', {});
  onTestFinished(host.close);
  const ids = [];
  async function open() {
    const { preview } = await host.open(session, { resourceUri: 'ui://a', host: {} });
    ids.push(preview.bindingId);
    if (hasPages) await host.find(preview.bindingId).follow(0, new AbortController().signal).next();
  }
  while (ids.length < count - 1) await open();
  return [await outcome(open), host.find(ids[0]) !== undefined];
}
boundary('Open Apps', async (count) => [await openApps(count, true), await openApps(count, false)], [
  [
    ['accepted', true],
    ['accepted', true],
  ],
  [
    ['AB8022', true],
    ['accepted', false],
  ],
]);
