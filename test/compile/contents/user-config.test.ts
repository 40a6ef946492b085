import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { devContents } from '../../../server/live/installs/contents.ts';
import { openPlugin } from '../../../server/main/testing.ts';
import { readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { doctor } from '../../../server/ship/installs/doctor.ts';
import { unmetNeeds } from '../../../server/ship/installs/needs.ts';
import { eventSource } from '../../runtime/events/support.ts';
import { compiledPlugin, tools } from '../../runtime/plugin.ts';
import { compile, configSource, readJson, testFolder } from '../../support/build.ts';

const option = (key: string) => `\${user_config.${key}}`;
const config = {
  userConfig: {
    apiToken: {
      type: 'string',
      title: 'API token',
      description: 'For the API',
      required: true,
      sensitive: true,
    },
    pin: { type: 'string', description: 'A | B', sensitive: true },
    limit: { type: 'number', description: 'How many.', default: 5, min: 1, max: 9 },
    quiet: { type: 'boolean', description: 'Whether.' },
    mode: { type: 'string', description: 'Which.', options: ['a', 'b'] },
  },
  mcp: {
    servers: {
      outside: {
        command: 'node',
        args: ['-p', 'process.env.T + process.argv[1]', option('limit')],
        env: { T: option('apiToken') },
      },
      other: { command: 'absent-program', env: { T: `\${OTHER_TOKEN}` } },
      remote: { url: 'https://example.com/mcp', headers: { Authorization: `Bearer ${option('apiToken')}` } },
    },
  },
};
const reads = 'JSON.stringify(text ? userConfig[text] : userConfig)';

const plugin = compiledPlugin({
  'agent-bundle.config.ts': configSource(JSON.stringify(config).slice(1, -1)),
  ...tools({ read: `({ text }, { userConfig }) => ${reads}` }),
  'src/providers/limit.ts': 'export default ({ userConfig }) => userConfig.limit;',
  'src/events/tool/before.ts': eventSource(
    'tool.before',
    "async ({ userConfig, provider }) => ({ outcome: 'deny', reason: userConfig.apiToken + await provider('limit') + process.env.OWN + process.env['own'.toUpperCase() + '_TOO'] })",
    "runtime: 'shared'",
  ),
  'fixtures/tool/notes/read/given.json': JSON.stringify({ userConfig: { apiToken: 't', quiet: false } }),
  'fixtures/tool/notes/read/misspelt.json': JSON.stringify({ userConfig: { apiTokn: 't' } }),
  'fixtures/event/tool/before/given.json': JSON.stringify({ userConfig: { apiToken: 't' }, input: {} }),
});

async function read(env: Record<string, string>, text = '', name = 'codex') {
  const client = await plugin.connect({ name, env });
  const { content, isError } = await client.callTool({ name: 'read', arguments: { text } });
  return isError ? content[0].text : JSON.parse(content[0].text);
}

describe('a route', () => {
  test('reads typed values from variables, then from Claude Code, then the defaults', async () => {
    const env = { NOTES_API_TOKEN: 'own\r\n', NOTES_QUIET: 'FALSE', NOTES_PIN_SECRET: '' };
    const saved = { CLAUDE_PLUGIN_OPTION_APITOKEN: 'saved', CLAUDE_PLUGIN_OPTION_PIN: '12' };
    const values = { apiToken: 'own', limit: 5, quiet: false };
    expect(await read({ ...env, ...saved }, '', 'claude-code')).toEqual({ ...values, pin: '12' });
    // There, such a variable is another plugin's.
    expect(await read({ ...env, ...saved })).toEqual(values);
  });

  test('fails only where it reads a required option that is not set, and says how to set it', async () => {
    expect(await read({}, 'limit')).toBe(5);
    expect(await read({}, 'apiToken')).toMatch(/"API token" is not set\. Set NOTES_API_TOKEN and restart\./);
    expect(await read({}, 'apiToken', 'claude-code')).toContain('run /plugin configure in Claude Code');
  });

  test.each([
    ['limit', 'many', 'a number'],
    ['limit', '10', 'at most 9'],
    ['quiet', 'perhaps', 'true or false'],
    ['mode', 'other', 'one of a, b'],
  ])('refuses %s as %s', async (key, value, expected) => {
    const message = await read({ [`NOTES_${key.toUpperCase()}`]: value }, key);
    expect(message).toContain(`"${key}" must be ${expected}.`);
    expect(message).not.toContain(value);
  });
});

test('a fixture sets options, and a shared hook gets what its host gives the server', async () => {
  vi.stubEnv('OWN', '!');
  vi.stubEnv('OWN_TOO', '?');
  onTestFinished(() => void vi.unstubAllEnvs());
  const opened = await openPlugin(plugin.project.root);
  onTestFinished(opened.close);
  const given = await opened.invoke('tool:notes/read', { fixtureId: 'given' });
  expect(JSON.parse(given.projection.mcp.content[0].text)).toEqual({ apiToken: 't', limit: 5, quiet: false });
  await expect(opened.invoke('tool:notes/read', { fixtureId: 'misspelt' })).rejects.toThrow(
    'mean "apiToken"',
  );
  const [unset] = (await opened.invoke('tool:notes/read')).diagnostics;
  expect(unset.recovery).toContain('Set the variable');
  for (const [host, reason] of Object.entries({ claude: 't5!?', codex: 't5!undefined' })) {
    const request = { fixtureId: 'given', input: {}, surface: { kind: 'event', host } };
    expect((await opened.invoke('event:tool/before', request)).result).toMatchObject({ reason });
  }
});

describe('another server', () => {
  const launch = (env: object) =>
    spawnSync(process.execPath, [`${plugin.root}/mcp/outside.launcher.mjs`], {
      env: { PATH: process.env.PATH, ...env },
      encoding: 'utf8',
    });

  test('gets the options that it names, or does not start', () => {
    expect(launch({ NOTES_API_TOKEN: 'own' }).stdout).toBe('own5\n');
    expect(launch({ CLAUDE_PLUGIN_OPTION_APITOKEN: 'saved', NOTES_LIMIT: '2' }).stdout).toBe('saved2\n');
    expect(launch({})).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('NOTES_API_TOKEN'),
    });
  });

  test("is spelt in each host's words, and gets no other secret", () => {
    const claude = readJson(plugin.root, '.mcp.json').mcpServers;
    expect(Object.values(claude.outside.env)).toEqual([
      option('apiToken'),
      option('limit'),
      expect.any(String),
    ]);
    expect(claude.other.env.T).toBe(`\${OTHER_TOKEN:-}`);
    expect(claude.remote.headers.Authorization).toBe(`Bearer \${NOTES_API_TOKEN:-${option('apiToken')}}`);
    const codex = readJson(plugin.root, '.codex-plugin/mcp.json').mcpServers;
    expect(codex.outside.env_vars).toEqual(['AGENT_BUNDLE_STATE_ROOT', 'NOTES_API_TOKEN', 'NOTES_LIMIT']);
    expect(codex.remote.bearer_token_env_var).toBe('NOTES_API_TOKEN');
  });

  test('reads variables alone in a development install', () => {
    const { files } = devContents(readArtifact(plugin.root), plugin.project.root, 'claude');
    const text = files.map(({ content }) => content).join('');
    expect(text).toContain(`Bearer \${NOTES_API_TOKEN}`);
    expect(text).not.toMatch(/user_config|userConfig/);
  });
});

test('INSTALL.md and doctor list what the plugin needs, and no value', async () => {
  const guide = readFileSync(`${plugin.root}/INSTALL.md`, 'utf8');
  expect(guide).toContain('| `NOTES_API_TOKEN` | Variable | Yes | API token: For the API. It is a secret. |');
  expect(guide).toContain('| `NOTES_PIN_SECRET` | Variable | No | pin: A \\| B. It is a secret. |');
  const env = { HOME: testFolder().root, PATH: '', NOTES_API_TOKEN: 'its-value' };
  const report = await doctor({ env, projectRoot: plugin.project.root });
  expect(report.needs.filter(({ required }) => required).map(({ name, found }) => [name, found])).toEqual([
    ['NOTES_API_TOKEN', true],
    ['absent-program', false],
    ['OTHER_TOKEN', false],
  ]);
  expect(JSON.stringify(report)).not.toContain('its-value');
  const { manifest } = readArtifact(plugin.root);
  const severities = (host) => unmetNeeds(manifest, {}, host).map(({ severity }) => severity);
  expect([severities('claude'), severities('codex')]).toEqual([
    ['info', 'warning', 'warning'],
    ['warning', 'warning', 'warning'],
  ]);
});

test.each([
  [{ 'a-b': {} }, 'must be named with letters'],
  [{ aB: {}, a_b: {} }, 'would be set together with `aB`'],
  [{ a: { default: 1 } }, 'must be a string'],
  [{ a: { default: 'x', required: true } }, 'leaves nothing to require'],
  [{ a: { default: 'c', options: ['a'] } }, 'must be one of a'],
  [{ a: { min: 1 } }, 'is for a number'],
  [{ a: { type: 'number', min: 2, max: 1 } }, 'is more than `max`'],
  [{ a: { type: 'number', sensitive: true } }, 'is for a string'],
  [{ a: { sensitive: true, default: 'open sesame' } }, 'would ship a secret'],
])('the options %j are refused', async (options, message) => {
  const entries = Object.entries(options).map(([key, own]) => [
    key,
    { type: 'string', description: 'A.', ...own },
  ]);
  const { diagnostics } = await compile({
    'agent-bundle.config.ts': configSource(`userConfig: ${JSON.stringify(Object.fromEntries(entries))}`),
  });
  expect(diagnostics).toMatchObject([{ code: 'AB4050', line: 2, message: expect.stringContaining(message) }]);
  expect(JSON.stringify(diagnostics)).not.toContain('sesame');
});

test('a server that names an option which is not declared is refused', async () => {
  const { diagnostics } = await compile({
    'agent-bundle.config.ts': configSource(
      `mcp: { servers: { a: { command: 'a', args: ['${option('b')}'] } } }`,
    ),
  });
  expect(diagnostics).toMatchObject([{ code: 'AB5421', sourcePath: 'agent-bundle.config.ts' }]);
});
