import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build } from 'rolldown';
import { repositoryRoot, scratchFolder } from '../support/project.ts';

/** One file, as a published plugin would ship it. It also starts faster than the SDK's many modules. */
async function bundled(input: string, platform: 'node' | 'browser') {
  const resolve = { modules: [join(repositoryRoot, 'node_modules')] };
  const options = { input, platform, resolve, logLevel: 'silent', write: false } as const;
  const { output } = await build({ ...options, output: { codeSplitting: false } });
  return output[0].code;
}

/** `counter` with its Apps, or `vault`. Each call and cancellation is a line of the file that `CALLS` names. */
const server = `
import { appendFileSync, readFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
const { CALLS, NAME, LAUNCH } = process.env;
const note = (line) => appendFileSync(CALLS, line + '\\n');
const server = new McpServer({ name: NAME, version: '1.0.0' });
const resourceUri = 'ui://counter/panel';
let count = 0;
function tool(name, config, run = () => {}) {
  server.registerTool(name, { inputSchema: z.object({ by: z.number().default(1) }), ...config }, async (input, context) => {
    note(name);
    await run(input, context.mcpReq.signal);
    return { content: [{ type: 'text', text: LAUNCH + ' counts ' + count }] };
  });
}
if (NAME === 'vault') tool('unlock', {});
else {
  const _meta = { ui: { resourceUri } };
  tool('add', { _meta, description: 'Adds to the count.' }, ({ by }) => { count += by; });
  tool('read', { _meta, annotations: { readOnlyHint: true } });
  tool('wait', { _meta }, (_, signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(note('cancelled')))));
  const mimeType = 'text/html;profile=mcp-app';
  const text = readFileSync(new URL('panel.html', import.meta.url), 'utf8');
  server.registerResource('panel', resourceUri, { mimeType }, () => ({
    contents: [{ uri: resourceUri, mimeType, text, _meta: { ui: { csp: { connectDomains: ['https://declared.test'] } } } }],
  }));
}
await server.connect(new StdioServerTransport());
`;

/** Written on ext-apps alone. It lists what it is told, and leaves `app` in reach of a test. */
const script = `
import { App, applyDocumentTheme } from '@modelcontextprotocol/ext-apps';
const app = (window.app = new App({ name: 'panel', version: '1.0.0' }));
const say = (text) => (document.querySelector('ol').appendChild(document.createElement('li')).textContent = text);
function showContext() {
  const { theme, containerDimensions, displayMode } = app.getHostContext();
  applyDocumentTheme(theme);
  document.querySelector('output').textContent = [theme, displayMode, containerDimensions.width].join(' ');
}
app.ontoolinput = (input) => say('input ' + JSON.stringify(input.arguments));
app.ontoolresult = ({ content }) => say('result ' + content[0].text);
app.ontoolcancelled = () => say('cancelled');
app.onhostcontextchanged = showContext;
app.onteardown = () => ({});
document.querySelector('button').onclick = () =>
  app.callServerTool({ name: 'add', arguments: { by: 10 } }).then(({ content }) => say('answer ' + content[0].text), ({ code }) => say('error ' + code));
app.connect().then(showContext);
`;

/** A plain plugin whose server `counter` starts in one way for Claude, and in another for Codex. */
export async function counterPlugin() {
  const [plugin, outside] = [scratchFolder(), scratchFolder()];
  outside.write({ calls: '', 'panel.js': script, 'server.js': server });
  const code = (await bundled(outside.path('panel.js'), 'browser')).replaceAll('</script', '<\\/script');
  const page = (title: string) => ({
    'panel.html': `<!doctype html><h1>${title}</h1><output></output> <button>Add ten</button><ol></ol><script type="module">${code}</script>`,
  });
  const launch = (NAME: string, LAUNCH: string, folder: string) => ({
    command: 'node',
    args: [`${folder}/server.mjs`],
    env: { CALLS: outside.path('calls'), NAME, LAUNCH },
  });
  const root = '$'.concat('{CLAUDE_PLUGIN_ROOT}');
  plugin.write({
    ...page('Counter'),
    'server.mjs': await bundled(outside.path('server.js'), 'node'),
    '.claude-plugin/plugin.json': JSON.stringify({
      name: 'counter',
      mcpServers: { counter: launch('counter', 'Claude', root), vault: launch('vault', 'Claude', root) },
    }),
    '.codex-plugin/plugin.json': JSON.stringify({ name: 'counter', mcpServers: './codex.json' }),
    'codex.json': JSON.stringify({
      mcpServers: { counter: { ...launch('counter', 'Codex', '.'), cwd: '.' } },
    }),
  });
  return {
    plugin,
    retitle: (title: string) => plugin.write(page(title)),
    calls: () => readFileSync(outside.path('calls'), 'utf8').split('\n').filter(Boolean),
    forgetCalls: () => outside.write({ calls: '' }),
    remove: () => [plugin, outside].forEach(({ remove }) => void remove()),
  };
}

/** The App's own document, inside the sandbox proxy. */
export const appIn = (page: Page) => page.frameLocator('iframe[title="App"]').frameLocator('iframe');
