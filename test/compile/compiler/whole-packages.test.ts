import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildArtifact, compileProject } from '../../../server/compile/epochs/build.ts';
import { openProject } from '../../../server/compile/epochs/project.ts';
import { createChildPool } from '../../../server/compile/pool/pool.ts';
import { compile, configSource, testFolder, testProject } from '../../support/build.ts';
import { type Scratch, toolSource } from '../../support/project.ts';
import { packageAt } from './whole-project.ts';

const naming = (names: string[], rest = '') => ({
  'agent-bundle.config.ts': configSource(`packages: ${JSON.stringify(names)}, ${rest}`),
});
const script = (imports: string, value: string) => ({
  'src/scripts/go.ts': `${imports}\nexport default async () => console.log(JSON.stringify(${value}));`,
});
const needs = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '*']));

function link(project: Scratch, path: string, target: string) {
  mkdirSync(dirname(project.path(path)), { recursive: true });
  symlinkSync(project.path(target), project.path(path), 'junction');
}

/** Builds elsewhere, deletes the project, and gives what the script `go` prints. */
async function run(project: Scratch) {
  const output = testFolder().path('plugin #1');
  const { diagnostics, artifact } = await buildArtifact({ root: project.root, output });
  expect(diagnostics).toEqual([]);
  project.remove();
  const printed = execFileSync(process.execPath, [join(output, 'scripts/go.mjs')], { encoding: 'utf8' });
  const paths = artifact?.manifest.files.flatMap(({ path, kind }) => (kind === 'package' ? path : [])) ?? [];
  const folders = paths.flatMap((path) => /^packages\/(.*)\/package\.json$/.exec(path)?.[1] ?? []);
  return { value: JSON.parse(printed), paths, folders, systems: artifact?.manifest.runtime.systems };
}

test('each package finds the dependencies that it has in the project, and shares a peer with its user', async () => {
  const { value, paths, folders, systems } = await run(
    testProject({
      ...naming(['@db/core']),
      ...script(
        "import core from '@db/core'; import { peer } from 'peer'; import { v } from 'v';",
        '[core.versions, core.peer === peer, v]',
      ),
      ...packageAt(
        'node_modules/@db/core',
        "module.exports = { versions: [require('v').v, require('old').v, require('extra')], peer: require('peer').peer };",
        {
          dependencies: needs('v', 'old'),
          optionalDependencies: needs('extra', 'absent'),
          peerDependencies: needs('peer', 'unmet'),
          devDependencies: needs('tests'),
        },
      ),
      ...packageAt('node_modules/@db/core/node_modules/v', 'exports.v = 2;'),
      ...packageAt('node_modules/old', "exports.v = require('v').v;", {
        dependencies: needs('v', '@db/core'),
      }),
      ...packageAt('node_modules/v', 'exports.v = 1;'),
      ...packageAt('node_modules/extra', "module.exports = 'extra';", {}, { '.env': '', '.gitignore': '*' }),
      ...packageAt('node_modules/peer', 'exports.peer = {};'),
      ...packageAt('node_modules/tests', ''),
    }),
  );
  expect(value).toEqual([[2, 1, 'extra'], true, 1]);
  expect(folders).toEqual(
    ['@db/core', 'extra', 'old/node_modules/v', 'old', 'peer', 'v'].map((name) => `node_modules/${name}`),
  );
  expect(paths.filter((path) => path.includes('/.'))).toEqual([]);
  expect(systems).toBeUndefined();
});

test("with pnpm's links, bundled packages each import their own version of a whole one", async () => {
  const store = (id: string, name: string) => `node_modules/.pnpm/${id}/node_modules/${name}`;
  const native = (version: number) =>
    packageAt(
      store(`native@${version}`, 'native'),
      "exports.read = () => require('fs').readFileSync(__dirname + '/data.txt', 'utf8') + require('mark');",
      { dependencies: needs('mark') },
      { 'data.txt': `v${version}` },
    );
  const project = testProject({
    ...naming(['native']),
    ...script("import { read } from 'esm'; import cjs from 'cjs';", '[read(), cjs.read()]'),
    ...packageAt(store('esm', 'esm'), "export { read } from 'native';", { type: 'module' }),
    ...packageAt(store('cjs', 'cjs'), "module.exports = require('native');"),
    ...packageAt(store('mark', 'mark'), "module.exports = '!';"),
    ...native(1),
    ...native(2),
  });
  for (const [index, user] of ['esm', 'cjs'].entries()) {
    link(project, `node_modules/${user}`, store(user, user));
    link(project, store(user, 'native'), store(`native@${index + 1}`, 'native'));
    link(project, store(`native@${index + 1}`, 'mark'), store('mark', 'mark'));
  }
  const { value, folders } = await run(project);
  expect(value).toEqual(['v1!', 'v2!']);
  expect(folders).toEqual(['1/node_modules/native', 'node_modules/mark', 'node_modules/native']);
});

const words = packageAt('node_modules/words', '', {}, { 'data/en.txt': 'hello' });

test('`import.meta.resolve` finds a file of a whole package', async () => {
  const read = "readFileSync(new URL(import.meta.resolve('words/data/en.txt')), 'utf8')";
  const files = {
    ...naming(['words']),
    ...script("import { readFileSync } from 'node:fs';", read),
    ...words,
  };
  expect((await run(testProject(files))).value).toBe('hello');
});

test.for([
  [[], "import.meta.resolve('words/data/en.txt')", 'AB4704'],
  [['words'], "import.meta.resolve('words/data/fr.txt')", 'AB4702'],
  [['words'], "createRequire(import.meta.url).resolve('words/data/en.txt')", 'AB4704'],
  [[], "import.meta.resolve('../notes.txt')", 'AB4704'],
] as const)('with the packages %j, the build refuses %s', async ([names, path, code]) => {
  const { diagnostics } = await compile({
    ...naming([...names]),
    ...script("import { createRequire } from 'node:module';", path),
    ...words,
    'src/notes.txt': '',
  });
  expect(diagnostics).toMatchObject([{ code, severity: 'error', sourcePath: 'src/scripts/go.ts' }]);
});

test('every form of import works, by the rules of Node', async () => {
  const { value } = await run(
    testProject({
      ...naming(['cjs', 'esm']),
      ...script(
        `import { unseen } from 'cjs'; import marked from 'cjs/marked.js'; import data from 'cjs/data.json';
import main, * as all from 'esm'; import { own } from 'esm/own'; import viaRequire from './_old.cjs';`,
        "[unseen, marked, data, main, all.named, own, (await import('cjs')).seen, viaRequire]",
      ),
      'src/scripts/_old.cjs': "module.exports = require('cjs').seen;",
      ...packageAt(
        'node_modules/cjs',
        "exports.seen = 'seen'; Object.assign(exports, { unseen: 'unseen' });",
        { main: 'index.js' },
        {
          'index.ts': "throw new Error('The source, and not what was built from it.');",
          'marked.js': "exports.__esModule = true; exports.default = 'marked';",
          'data.json': '[1]',
        },
      ),
      ...packageAt(
        'node_modules/esm',
        "export default 'main'; export const named = await 'named';",
        {
          type: 'module',
          exports: { '.': './index.js', './own': './a b.js' },
          imports: { '#in': './in.js' },
        },
        { 'a b.js': "export { own } from '#in';", 'in.js': "export const own = 'own';" },
      ),
    }),
  );
  expect(value).toEqual(['unseen', 'marked', [1], 'main', 'named', 'own', 'seen', 'seen']);
});

test('a linked package ships what it publishes, and nothing private', async () => {
  const project = testProject({
    ...naming(['listed', 'open'], "allow: { ignoredFiles: ['open/build'] }"),
    '.gitignore': 'dist\nbuild\n*.log\n',
    ...packageAt('listed', '', { main: 'dist/main.js', files: ['dist', 'data/*.txt', '!**/*.map', '.env'] }),
    ...packageAt('open', '', { main: 'dist/main.js' }, { '.npmignore': 'drafts\n' }),
  });
  const inEach = [
    'dist/main.js',
    'dist/part.js',
    'dist/a.map',
    'dist/run.log',
    'dist/.env',
    '.env',
    '.npmrc',
    '.yarnrc.yml',
    'package-lock.json',
  ];
  for (const name of ['listed', 'open']) {
    for (const path of [
      ...inEach,
      'data/a.txt',
      'data/b.csv',
      'drafts/a.md',
      'build/a.bin',
      'node_modules/x/a.js',
      'plugin/agent-bundle.manifest.json',
    ])
      project.write({ [`${name}/${path}`]: '' });
    link(project, `node_modules/${name}`, name);
    symlinkSync('../.env', project.path(`${name}/dist/to-keys`));
    symlinkSync('../../package.json', project.path(`${name}/dist/to-outside`));
  }
  const { plugin, diagnostics } = await compileProject({ root: project.root });
  const shipped = (name: string) =>
    plugin?.manifest.files.flatMap(({ path }) => path.split(`node_modules/${name}/`)[1] ?? []).join(' ');
  expect(shipped('listed')).toBe('data/a.txt dist/main.js dist/part.js package.json');
  expect(shipped('open')).toBe(
    '.npmignore build/a.bin data/a.txt data/b.csv dist/a.map dist/main.js dist/part.js index.js package.json',
  );
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ code: 'AB4013', sourcePath: 'open/dist/run.log' }),
  );
});

test("a linked package's owner-only file is left out and named, unless the config or a strict umask explains it", async () => {
  const closed = ['account.txt', 'open/a.txt', 'closed/a.txt', 'wanted.txt'];
  const project = testProject({
    ...naming(['mine'], "allow: { ignoredFiles: ['mine/open', 'mine/closed', 'mine/wanted.txt'] }"),
    ...packageAt('mine', '', {}, Object.fromEntries(closed.map((path) => [path, '']))),
  });
  link(project, 'node_modules/mine', 'mine');
  symlinkSync('account.txt', project.path('mine/shortcut'));
  for (const path of ['package.json', 'index.js', 'open']) chmodSync(project.path(`mine/${path}`), 0o755);
  for (const path of closed) chmodSync(project.path(`mine/${path}`), 0o600);
  chmodSync(project.path('mine/closed'), 0o700);
  const build = async () => {
    const { plugin, diagnostics } = await compileProject({ root: project.root });
    const shipped = plugin?.manifest.files.flatMap(({ path }) => path.split('node_modules/mine/')[1] ?? []);
    return { shipped, said: diagnostics.map(({ code, message }) => `${code} ${message}`).sort() };
  };
  expect(await build()).toEqual({
    shipped: ['closed/a.txt', 'index.js', 'package.json', 'wanted.txt'],
    said: ['account.txt', 'open/a.txt'].map(
      (path) => `AB4013 mine/${path} is owner-only, so it does not ship.`,
    ),
  });
  chmodSync(project.path('mine/package.json'), 0o600);
  expect(await build()).toEqual({ shipped: expect.arrayContaining(closed), said: [] });
});

test('an addon that was compiled here ships without the files that tell of this machine', async () => {
  const left = [
    'config.gypi',
    'Makefile',
    'db.target.mk',
    'Release/.deps/db.d',
    'Release/obj.target/db/db.o',
  ];
  const files = Object.fromEntries([...left, 'Release/db.node'].map((path) => [`build/${path}`, '']));
  const { plugin } = await compile({ ...naming(['db']), ...packageAt('node_modules/db', '', {}, files) });
  expect(plugin?.manifest.files.flatMap(({ path }) => path.split('db/build/')[1] ?? [])).toEqual([
    'Release/db.node',
  ]);
});

test("a credential stops the build if it is in a linked package or is the user's own, and a published sample does not", async () => {
  const token = `ghp_${'a1B2c3D4e5'.repeat(3)}x9Y8z7`;
  const project = testProject({
    ...naming(['published']),
    ...packageAt('node_modules/published', `// ${token}`),
    ...packageAt('mine', `\n// ${token}`),
  });
  link(project, 'node_modules/mine', 'mine');
  const found = async () => (await compileProject({ root: project.root })).diagnostics;
  expect(await found()).toEqual([]);
  project.write(naming(['mine']));
  expect(await found()).toMatchObject([{ code: 'AB4015', sourcePath: 'mine/index.js', line: 2 }]);
  project.write({ ...naming(['published']), '.env': `API_TOKEN=${token}\n` });
  expect(await found()).toMatchObject([
    { code: 'AB4015', message: expect.stringContaining('published/index.js') },
  ]);
});

test.each([
  ['absent', {}, 'AB4705', /has not installed/],
  ['db/promise', packageAt('node_modules/db', ''), 'AB4705', /not the name of a package/],
  ['../src', {}, 'AB4705', /not the name of a package/],
  ['react', {}, 'AB4705', /ships with every plugin/],
  ['db', packageAt('node_modules/db', '', { dependencies: needs('gone') }), 'AB4706', /db depends on gone/],
  [
    'db',
    { ...packageAt('node_modules/db', '', { main: 'a.ts' }, { 'a.ts': '' }), ...script("import 'db';", '1') },
    'AB4702',
    /not JavaScript/,
  ],
])('naming %s can be a mistake', async (name, files, code, message) => {
  const { diagnostics } = await compile({ ...naming([name]), ...files });
  expect(diagnostics).toMatchObject([{ code, severity: 'error', message: expect.stringMatching(message) }]);
});

test('versions that depend on each other in a loop are refused', async () => {
  const ring = ['a@1', 'b@1', 'a@2', 'b@2'].map((id) => ({ id, name: id.charAt(0) }));
  const at = (id: string, name: string) => `node_modules/.pnpm/${id}/node_modules/${name}`;
  const project = testProject(naming(['a']));
  for (const [index, { id, name }] of ring.entries()) {
    const next = ring[(index + 1) % ring.length];
    project.write(packageAt(at(id, name), '', { dependencies: needs(next.name) }));
    link(project, at(id, next.name), at(next.id, next.name));
  }
  link(project, 'node_modules/a', at('a@1', 'a'));
  expect((await compileProject({ root: project.root })).diagnostics).toMatchObject([{ code: 'AB4706' }]);
});

test('epochs share the files of a whole package, and follow an edit to a linked one', async () => {
  const tool = (words: string) => ({
    'src/mcp/notes/tools/a.ts': `import { word } from 'mine';\n${toolSource("() => ''", `description: word + '${words}'`)}`,
  });
  const source = testProject({
    ...naming(['db', 'mine']),
    ...tool(' one'),
    ...packageAt('node_modules/db', ''),
    ...packageAt('mine', "exports.word = 'first';"),
  });
  link(source, 'node_modules/mine', 'mine');
  const pool = createChildPool({ directory: source.path('.agent-bundle/pool') });
  const reporter = { event() {}, trace() {}, log() {} };
  const project = openProject({ root: source.root, pool, reporter, watch: true });
  onTestFinished(() => project.close().finally(pool.close));
  const described = (text: string) =>
    vi.waitFor(() => expect(project.application().leaves.at(-1)?.description).toBe(text), 20_000);
  const inode = () => statSync(`${project.active()?.root}/packages/node_modules/db/index.js`).ino;
  await described('first one');
  const first = inode();
  source.write(tool(' two'));
  await described('first two');
  source.write({ 'mine/index.js': "exports.word = 'second';" });
  await described('second two');
  expect(inode()).toBe(first);
});
