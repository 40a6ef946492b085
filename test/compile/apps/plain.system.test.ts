import { expect, onTestFinished, test } from 'vitest';
import { checkAppHtml } from '../../../server/plugin/rules/apps/html.ts';
import { pluginFiles, serverSource } from '../../invoke/mcp/plugin.ts';
import { testFolder } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import { startServerProcess } from '../../support/server.ts';

const cdn = 'https://cdn.example.com';

function plugin(csp: object, type = 'text/html;profile=mcp-app', before = []) {
  const project = testFolder();
  const page = { mimeType: type, text: `<script src="${cdn}/a.js"></script>`, _meta: { ui: { csp } } };
  const source = serverSource(`tools.pop();
    const { initialize } = answers;
    answers.initialize = ({ capabilities }) => {
      if (!capabilities.extensions?.['io.modelcontextprotocol/ui']) return initialize();
      tools[0]._meta = { ui: { resourceUri: 'ui://notes/board.html' } };
      tools[1]._meta = { 'ui/resourceUri': 'ui://notes/board.html' };
      return initialize();
    };
    answers['resources/read'] = ({ uri }) => ({ contents: [...${JSON.stringify(before)}, { uri, ...${JSON.stringify(page)} }] });`);
  project.write(pluginFiles({ notes: source }));
  return project;
}

test.each([
  ['passes an App that declares its origin', [{ resourceDomains: [cdn] }], []],
  ['names the origin that the CSP lacks', [{ connectDomains: [cdn] }], [`AB5340 .*${cdn}.*resourceDomains`]],
  [
    'finds the App after another content, as a host does',
    [{ resourceDomains: [cdn] }, undefined, [{ uri: 'ui://notes/note', mimeType: 'text/plain', text: 'x' }]],
    [],
  ],
  ['refuses HTML of the wrong type', [{}, 'text/html'], ['AB5341 .*"text/html"']],
])('validate --run %s', async (_name, given, expected) => {
  const { stdout, code } = await runCli(
    plugin(...given).root,
    'validate',
    '--run',
    '--json',
    '--target',
    'claude',
  );
  const found = JSON.parse(stdout).diagnostics.map((each) => `${each.code} ${each.message}`);
  expect(found).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(code).toBe(expected.length);
});

test('an App that only its tools name has a leaf', async () => {
  const server = await startServerProcess(plugin({ resourceDomains: [cdn] }));
  onTestFinished(server.close);
  const leaves = async () => (await server.client.GET('/api/application')).data?.application.leaves;
  await expect
    .poll(async () => (await leaves()).filter(({ kind }) => kind === 'app'))
    .toMatchObject([
      {
        key: 'app:notes/board',
        href: '/routes/mcp/notes/app/board',
        uri: 'ui://notes/board.html',
        tools: ['tool:notes/echo', 'tool:notes/wait'],
      },
    ]);
});

test.each([
  [`<img src="${cdn}/a.png">`, { resourceDomains: ['https://*.example.com'] }, []],
  [`<IMG SRC="//CDN.example.com:443/a.png">`, { resourceDomains: [cdn] }, []],
  [`<a href="${cdn}">a</a><!-- <img src="${cdn}/a"> --><img src="data:,">`, {}, []],
  [`<base href="${cdn}/"><img src="a.png">`, { baseUriDomains: [cdn], resourceDomains: [cdn] }, []],
  ['<img src="https://example.com/a">', { resourceDomains: ['https://*.example.com'] }, ['AB5340 warning']],
  [`<img src="${cdn}:8443/a">`, { resourceDomains: [cdn] }, ['AB5340 warning']],
  [`<iframe src="${cdn}"></iframe>`, { resourceDomains: [cdn] }, ['AB5340 warning']],
  [`<style>@import "${cdn}/a.css"; a { b: url(${cdn}/b) }</style>`, {}, ['AB5340 warning']],
  ['<script>new WebSocket("wss://cdn.example.com")</script>', { connectDomains: [cdn] }, ['AB5340 warning']],
  [`<img src="${cdn}/a"><script src="${cdn}/a.js"></script>`, {}, ['AB5340 error']],
  ['<script src="./main.js"></script>', {}, ['AB5342 warning']],
])('%s under %j', (html, csp, expected) => {
  expect(checkAppHtml('It', html, csp, {}).map(({ code, severity }) => `${code} ${severity}`)).toEqual(
    expected,
  );
});
