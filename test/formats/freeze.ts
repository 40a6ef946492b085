// Has a release write one sample of each stored format: tsx test/formats/freeze.ts <built checkout> <name>
// A sample that is there already is kept.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFolder } from '../../server/plugin/artifact/folder.ts';
import { agentsFile, caseFile, skillFile } from '../agents/evals/files.ts';
import { openMachine } from '../support/hosts/machine.ts';
import { toolSource } from '../support/project.ts';
import { rootMark, samplePath } from './samples.ts';

const [checkout, release] = [resolve(process.argv[2]), process.argv[3]];
const machine = await openMachine('claude');
const { root, env } = machine;

function write(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, folder, path)), { recursive: true });
    writeFileSync(join(root, folder, path), text);
  }
}

function node(folder: string, args: string[], more = {}) {
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: join(root, folder),
    env: { ...env, ...more },
    encoding: 'utf8',
  });
  const printed = JSON.parse(stdout || 'null');
  if (!printed || printed.diagnostics?.some(({ severity }) => severity === 'error'))
    throw new Error(`${args}: ${stdout}${stderr}`);
  return printed;
}

const cli = (folder: string, line: string, more = {}) =>
  node(folder, [join(checkout, 'dist/cli.js'), ...line.split(' '), '--json'], more);

function freeze(name: string, wanted: RegExp, said: object) {
  if (existsSync(samplePath(release, name))) return;
  const paths = [...listFolder(root)].filter(([path, stats]) => stats.isFile() && wanted.test(path));
  const files = Object.fromEntries(paths.map(([path]) => [path, readFileSync(join(root, path), 'utf8')]));
  mkdirSync(dirname(samplePath(release, name)), { recursive: true });
  writeFileSync(
    samplePath(release, name),
    `${JSON.stringify({ files, said }, null, 1).replaceAll(root, rootMark)}\n`,
  );
}

const project = (config: string) => ({
  'package.json': '{"version":"1.0.0","type":"module"}',
  'agent-bundle.config.ts': `export default { ${config} };`,
  'src/skills/greet/SKILL.md': skillFile('Hello'),
});

async function notes() {
  write('notes', {
    ...project("plugin: { name: 'notes' }, mcp: { servers: { docs: { url: 'https://example.com/mcp' } } }"),
    'src/state.ts': `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineState({
  id: 'notes', lifetime: 'user', schema: z.object({ notes: z.array(z.string()) }), initial: { notes: [] },
  events: { added: z.string() }, reduce: (state, event) => ({ notes: [...state.notes, event.payload] }),
});`,
    'src/cli/add.ts': `import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineCommand({ positionals: ['text'], inputSchema: z.object({ text: z.string() }) },
  ({ text }, context) => context.state.dispatch('added', text, { idempotencyKey: text }));`,
    'src/mcp/notes/tools/words.tsx': toolSource(
      "({ text }) => <Agent.Result value={{ count: text.split(' ').length }}><Agent.Text>Counted.</Agent.Text></Agent.Result>",
    ),
    'src/mcp/notes/apps/board.ts': "document.body.append('Board');",
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({ tools: ['shell'] }, ({ canonical }) =>
  String(canonical.payload.toolInput?.value.command).includes('rm') ? { outcome: 'deny', reason: 'No.' } : undefined);`,
    'src/scripts/hello.sh': 'echo hello\n',
    'src/commands/why.md': '---\ndescription: Explains.\n---\nWhy?\n',
    'fixtures/tool/notes/words/written.json':
      '{ "version": 1, "input": { "text": "a b" }, "expect": { "result": { "count": 2 } } }',
  });
  mkdirSync(join(root, 'notes/node_modules'));
  symlinkSync(join(checkout, 'node_modules/zod'), join(root, 'notes/node_modules/zod'));
  cli('notes', 'build');
  freeze('manifest', /^notes\/artifact\/agent-bundle\.manifest\.json$/, {});

  const add = (text: string, more = {}) => node('notes', ['artifact/bin/notes.mjs', 'add', text], more);
  for (const text of ['one', 'two']) add(text);
  for (const text of ['three', 'four']) add(text, { AGENT_BUNDLE_STATE_ROOT: join(root, 'chosen') });

  const { startDevServer, connect } = {
    ...(await import(pathToFileURL(join(checkout, 'dist/index.js')).href)),
    ...(await import(pathToFileURL(join(checkout, 'dist/client.js')).href)),
  };
  const server = await startDevServer({ root: join(root, 'notes'), port: 0 });
  const api = await connect({ root: join(root, 'notes') });
  const invoke = async (body: object) =>
    (await api.POST('/api/routes/invocations', { body })).data.invocation;
  const save = async (name: string, body: object) =>
    api.POST('/api/fixtures', { body: { name, invocationId: (await invoke(body)).id } });
  await api.POST('/api/project/rebuild', { body: {} });
  for (const text of ['five', 'six']) await invoke({ routeId: 'cli:add', input: { text } });
  await save('saved', { routeId: 'tool:notes/words', input: { text: 'a b c' } });
  await save('denied', {
    routeId: 'event:tool/before',
    surface: { kind: 'event', host: 'codex' },
    input: { tool_name: 'Bash', tool_input: { command: 'rm -rf .' } },
  });
  await server.close();
  const source = 'notes/(src/|package.json|agent-bundle.config.ts)';
  freeze('fixtures', new RegExp(`^(${source}|notes/fixtures/)`), {});
  freeze('state', new RegExp(`^(${source}|chosen/|(home|notes)/.agent-bundle/state/)`), {});
}

function installs() {
  write('greeter', project("plugin: { name: 'greeter' }, targets: ['claude', 'codex']"));
  write('copied', project("plugin: { name: 'copied' }, targets: ['cursor']"));
  write('home/.cursor', { '.keep': '' });
  for (const folder of ['greeter', 'copied']) cli(folder, 'build');
  for (const host of ['claude', 'codex']) cli('greeter', `install ${host}`);
  cli('copied', 'install cursor');
  // The installer and its notices are mostly others' work, and no stored format.
  freeze(
    'installs',
    /^(greeter\/|home\/\.\w+\/agent-bundle\/|home\/\.cursor\/plugins\/(?!.*(install\.mjs|NOTICES)))/,
    {},
  );
}

function evals() {
  const secret = { SAMPLE_TOKEN: 'sample-value-of-a-token-01' };
  const grades = '{"criteria":[{"score":0.5,"reason":"Half."}]}';
  write('greet', {
    'SKILL.md': skillFile('Hi'),
    '.gitignore': 'credentials.json\n',
    'credentials.json': '{"note":"sample-ignored-file"}',
    '.workbench/.env': 'NOTE=sample-ignored-settings',
    '.workbench/eval.yaml': 'grade: { adapter: tests }',
    '.workbench/versions.yaml': 'versions: { first: v1 }\nignore: [coverage]',
    ...agentsFile({
      default: `tail -n 1 "$SKILL_DIR/SKILL.md" | tee "$OUTPUT_DIR/greeting.txt"; echo "Using $SAMPLE_TOKEN" | tee log.txt >&2`,
      judge: `cat >/dev/null; echo '${grades}'`,
    }),
    ...caseFile('greets', { assertions: [{ exitCode: 0 }] }),
    '.workbench/cases/greets/files/name.txt': 'Ada',
    '.workbench/cases/greets/tests/test.sh': 'grep -q Hello "$OUTPUT_DIR/greeting.txt"\n',
    ...caseFile('judged', { grade: { adapter: 'rubric', with: { criteria: ['Is warm.'], passScore: 0.5 } } }),
  });
  const run = (flags: string) => cli('greet', `eval run --grade --agents default ${flags}`, secret);
  run('--versions current');
  write('greet', { 'SKILL.md': skillFile('Hello'), 'notes/more.md': 'More.' });
  for (const shard of ['1/2', '2/2']) run(`--versions v1,current -n 2 --shard ${shard}`);
  cli('greet', 'eval merge');
  const list = cli('greet', 'eval list');
  const runs = list.runs.map(({ id }) => cli('greet', `eval show ${id}`));
  const jobs = [
    ...new Set(runs.flatMap(({ samples }) => samples.flatMap((each) => [each.executionId, each.gradeId]))),
  ];
  freeze('evals', /^greet\//, {
    runs: Object.fromEntries(runs.map(({ run, samples }) => [run.id, { run, samples }])),
    jobs: Object.fromEntries(jobs.map((id) => [id, cli('greet', `eval show ${id}`)])),
    versions: Object.fromEntries(['v1', 'v2'].map((id) => [id, cli('greet', `skill show ${id}`).version])),
  });
}

/** What a dev server keeps only while it runs. Its token and key admit nobody once it has stopped. */
async function devServer() {
  write('served', {
    ...project("plugin: { name: 'served' }, targets: ['cursor']"),
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, () => undefined);`,
  });
  const args = [join(checkout, 'dist/cli.js'), 'dev', '--port', '0', '--install-host', 'cursor'];
  const server = spawn(process.execPath, args, { cwd: join(root, 'served'), env });
  const closed = once(server, 'close');
  try {
    for await (const text of server.stderr.iterator({ destroyOnReturn: false }))
      if (String(text).includes('Synced')) break;
    const plugin = join(root, 'home/.cursor/plugins/local/served');
    const [{ command }] = JSON.parse(readFileSync(join(plugin, '.cursor-plugin/hooks.json'), 'utf8')).hooks
      .preToolUse;
    const input = JSON.stringify({
      hook_event_name: 'preToolUse',
      tool_name: 'Shell',
      tool_input: { command: 'ls' },
    });
    spawnSync('sh', ['-c', command], { cwd: plugin, env: { ...env, CURSOR_PLUGIN_ROOT: plugin }, input });
    freeze('dev', /^served\/\.agent-bundle\/(dev\.lock|browser-key\.json|dev\/cursor\.json|captures\/)/, {});
  } finally {
    server.kill();
    await closed;
  }
}

try {
  await notes();
  installs();
  evals();
  await devServer();
} finally {
  await machine.close();
}
