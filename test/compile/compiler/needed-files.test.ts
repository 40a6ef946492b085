import { expect, test } from 'vitest';
import { compile, configSource } from '../../support/build.ts';
import { toolSource } from '../../support/project.ts';

const tool = 'src/mcp/notes/tools/get.ts';
const user = { [tool]: `import { get } from 'words';\n${toolSource('() => ({ got: get() })')}` };

const npmPackage = (name: string, files: Record<string, string>, fields = {}) =>
  Object.fromEntries(
    Object.entries({ 'package.json': JSON.stringify({ name, ...fields }), ...files }).map(([path, text]) => [
      `node_modules/${name}/${path}`,
      text,
    ]),
  );
const commonJs = (body: string) => ({ 'index.js': `exports.get = () => ${body};`, 'data/words.txt': '' });
const esm = (code: string) =>
  npmPackage('words', { 'index.js': code, 'words.json': '[]' }, { type: 'module' });
const addon = {
  'index.js': "exports.get = () => require(['./build', 'a.node'].join('/'));",
  'build/a.node': '',
};
const forThisSystem = `@words/${process.platform}`;

test.each([
  [
    'path.join',
    npmPackage(
      'words',
      commonJs("require('fs').readFileSync(require('path').join(__dirname, 'data', 'words.txt'))"),
    ),
    /its own data\/words.txt/,
  ],
  [
    'a sum of strings',
    npmPackage('words', commonJs("require('fs').readdirSync(__dirname + '/data')")),
    /its own data,/,
  ],
  ['a URL', esm("export const get = () => new URL('./words.json', import.meta.url);"), /its own words.json/],
  [
    'createRequire',
    esm(
      "import { createRequire } from 'node:module';\nconst load = createRequire(import.meta.url);\nexport const get = () => load('./words.json');",
    ),
    /its own words.json/,
  ],
  [
    'require.resolve',
    npmPackage('words', { ...commonJs("require.resolve('./worker.js')"), 'worker.js': '' }),
    /its own worker.js/,
  ],
  [
    'a sum of strings, before an encoding',
    npmPackage('words', commonJs("require('fs').readFileSync(__dirname + '/data/words.txt', 'utf8')")),
    /its own data\/words.txt/,
  ],
  [
    'a computed require',
    npmPackage('words', commonJs("require('./data/' + process.env.LANG + '.json')")),
    /its own data,/,
  ],
  ['an addon', npmPackage('words', addon), /words loads a native addon/],
  [
    "this system's package",
    {
      ...npmPackage(
        'words',
        { 'index.js': "exports.get = () => require('@words/' + process.platform);" },
        { optionalDependencies: { [forThisSystem]: '*' } },
      ),
      ...npmPackage(forThisSystem, { 'index.node': '' }),
    },
    /words loads a native addon/,
  ],
])('a package that finds a file through %s fails the build', async (_, files, message) => {
  const { plugin, diagnostics } = await compile({ ...user, ...files });
  expect(plugin?.manifestDigest).toBeUndefined();
  expect(diagnostics).toMatchObject([
    { code: 'AB4704', message: expect.stringMatching(message), sourcePath: tool, line: 1 },
  ]);
});

test.each([
  ['dependencies', 'error'],
  ['optionalDependencies', 'warning'],
])("an addon among a package's %s gets the severity %s", async (field, severity) => {
  const outer = npmPackage('words', commonJs("require('fast').get()"), { [field]: { fast: '*' } });
  const { diagnostics } = await compile({ ...user, ...outer, ...npmPackage('fast', addon) });
  expect(diagnostics).toMatchObject([{ code: 'AB4704', severity }]);
});

test.each([
  [
    'is allowed',
    {
      ...npmPackage('words', addon),
      'agent-bundle.config.ts': configSource("allow: { packages: ['words'] }"),
    },
  ],
  [
    'needs its file only in code that is not used',
    esm("export const get = () => 1;\nexport const other = () => new URL('./words.json', import.meta.url);"),
  ],
  ['only speaks of its folder', npmPackage('words', commonJs(`"Pass __dirname + '/data' to this."`))],
])('a package that %s builds', async (_, files) => {
  expect((await compile({ ...user, ...files })).diagnostics).toEqual([]);
});

test("the project's own code may read only what ships", async () => {
  const reading = (path: string) => ({
    [tool]: toolSource(`() => ({ at: new URL('${path}', import.meta.url).href })`),
    'src/mcp/notes/tools/_words.txt': '',
    'assets/words.txt': '',
  });
  for (const path of ['./_words.txt', '../../../../assets/words.txt'])
    expect((await compile(reading(path))).diagnostics).toMatchObject([
      { code: 'AB4704', sourcePath: tool, line: 6 },
    ]);
  expect((await compile(reading('../../../../../assets/words.txt'))).diagnostics).toEqual([]);
});

test.each([
  "createRequire(import.meta.url)('words')",
  "{ const here = fileURLToPath(new URL('.', import.meta.url));\nreturn join(here, '_data/a.txt'); }",
  `new URL(\`./_data/\${text}.txt\`, import.meta.url)`,
])("the project's own code fails the build for %s", async (body) => {
  const { diagnostics } = await compile({
    [tool]: toolSource(`({ text }) => ${body}`),
    'src/mcp/notes/tools/_data/a.txt': '',
  });
  expect(diagnostics).toMatchObject([{ code: 'AB4704', sourcePath: tool }]);
});
