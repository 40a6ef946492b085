import { expect, onTestFinished, test } from 'vitest';
import { mayOverflow, tryBundling } from '../../server/compile/compiler/modules/parser-process.ts';
import { transpile } from '../../server/compile/compiler/modules/transpile.ts';
import { configSource, testFolder, testProject } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { toolSource } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { outcome, times } from './page.ts';

const compiled = (text: string, path = 'a.tsx') =>
  outcome(() => transpile({ path, content: Buffer.from(text) }));

/** `start`, then `before` and `after` repeated around `middle`, then `end`. */
const chain =
  (start: string, before: string, middle: string, after = '', end = '') =>
  (count: number) =>
    `${start}${before.repeat(count)}${middle}${after.repeat(count)}${end}`;
const value = (before: string, after = '') => chain('export default ', before, 'a', after);
const statement = (before: string, after = '') => chain('', before, 'a', after);

/** Each repeat is one level. */
const exact = {
  arrays: value('[', ']'),
  objects: value('{a:', '}'),
  arguments: value('a(', ')'),
  sums: value('', '+"a,;"'),
  'sums on many lines': value('', '\n  + a'),
  powers: value('a**'),
  fallbacks: value('a??'),
  masks: value('a|'),
  casts: value('', ' as a'),
  assignments: value('a='),
  members: value('', '.a'),
  'optional members': value('', '\n?.a'),
  calls: value('', '()'),
  'tagged templates': value('', '``'),
  negations: value('!'),
  constructions: value('new\n'),
  conditionals: value('a?a:'),
  'conditionals in the middle': value('a?', ':a'),
  arrows: value('a=>'),
  blocks: statement('{', '}'),
};

const others = {
  elements: value('<a>', '</a>'),
  fragments: value("<>it's ", '</>'),
  'else if': statement('if(a)a,a;else '),
  'else if with blocks': statement('if (a) {\n} else '),
  'else if without semicolons': statement('if (a) a()\nelse '),
  loops: statement('for(;;)\n'),
  'do while': statement('do ', '\nwhile(a)'),
  labels: (count: number) => `${times(count, (n) => `a${n}:`).join('')}a`,
  functions: value('function(){return ', '}'),
  declarations: statement('function a(){', '}'),
  methods: value('{a(){return ', '}}'),
  'arrows with bodies': value('()=>{return ', '}'),
  callbacks: value('a(async()=>{await ', '})'),
  classes: value('class{a=', '}'),
  'base classes': value('class extends ', '{}'),
  templates: value('`${', '}`'),
  'elements in attributes': value('<a b={', '}/>'),
  'elements as attributes': chain('export default ', '<a b=', '""', '/>'),
  'the name of an element': chain('export default <a', '.a', '/>'),
  'a chain after a regular expression': value('', '+/[/"]/'),
  'chains in brackets': (count: number) => value('(', `${'+a'.repeat(30)})`)(Math.ceil(count / 30)),
  signs: value('- '),
  'type arguments': chain('type A = ', 'A<a,', 'a', '>'),
  'function types': chain('type A = ', '()=>', 'a'),
  'conditional types': chain('type A = ', 'a extends a ? a :\n', 'a'),
  'array types': chain('type A = a', '', '', '[]'),
  namespaces: chain('', 'export namespace a {', 'export const b = 1', '}'),
  'the name of a namespace': chain('export namespace a', '.a', ' { export const b = 1 }'),
};
const kinds = Object.entries({ ...exact, ...others });

/** As deep as docs/limits.md says that a module may be. */
const promised = kinds.map(([name, make]) => make(name in exact ? 1000 : name === 'elements' ? 500 : 250));

const goesToChild = (text: string) => mayOverflow({ kind: 'transpile', path: 'a.tsx', text });

// A crash of the parser in this process would fail the whole run.
test.each(kinds)('%s go to the child before they could overflow the stack here', async (_name, make) => {
  let depth = 0;
  for (let step = 2 ** 13; step >= 1; step /= 2) if (!goesToChild(make(depth + step))) depth += step;
  expect(goesToChild(make(depth + 1))).toBe(true);
  expect(await compiled(make(depth))).toBe('accepted');
});

test.each(Object.entries({ brackets: exact.arrays, sums: exact.sums, elements: others.elements }))(
  'refuses 100,000 levels of %s',
  async (_name, make) => expect(await compiled(make(100_000))).toBe('AB4700'),
);

const many = (make: (index: number) => string, between = '\n') => times(3000, make).join(between);
const noise = '(+<a>.'.repeat(3000);

test.each(
  Object.entries({
    'strings and comments': `// ${noise}\n/* ${noise} */ export default ["a\\"${noise}", '/*${noise}', \`\n${noise}\`];`,
    'a string of escapes': `export default "${'\\n'.repeat(500_000)}";`,
    'regular expressions': `export default [${many(() => '/[/(]\\(+"/', ',')}]; if (a) /${'a+'.repeat(3000)}/.test(a);`,
    'a table': `export default {${many((n) => `a${n}: a ? -1 : a.b + 1e-3,`)}};`,
    'a template with many slots': `export default \`${many((n) => `(\${a.b + \`${n}\`}`)}\`;`,
    'statements without semicolons': `function a() {${many(() => 'a.b = a < 1\na++\nif (a) return\nif (a) a()')}}`,
    'minified declarations': many((n) => `function a${n}(){}class A${n} extends a{}if(a){}`, ''),
    'a switch': `switch (a) {${many((n) => `case ${n}:`)}}`,
    'a union': `type A =\n${many((n) => `| A${n}<a>`)}\nlet a: ${many((n) => `'${n}'`, '|')}`,
    'an interface': `interface A {${many((n) => `a${n}?: A<A<a>>\nb${n}(): void\nc${n}: a[]`)}}`,
    'a class': `class A {${many((n) => `@a a${n} = 1\nb${n}<T>(): void {}`)}}`,
    'generic functions': many((n) => `let a${n}: <T>(a: T) => T = <T,>(a: A<T>) => a`),
    'a long page': `export default <p>${many(() => `<B>(it's</B> a.b + <br a="(" /> // {a < 1}`)}</p>;`,
    'elements with type arguments': `export default <p>${many(() => '<B<a> a={1} />')}</p>;`,
    'a long condition': `export default ${times(900, (n) => `a.b(1).c < ${n} + 1`).join(' || ')};`,
    comparisons: `export default [${many((n) => `a < ${n}`, ',')}];`,
    'a union of numbers': `let a: ${many((n) => `-${n}`, '|')}`,
    'signatures without semicolons': `interface A {${many((n) => `(a: ${n}): a`)}}`,
  }),
)('%s of any length is no deep nesting', async (_name, text) => {
  expect(await compiled(text)).toBe('accepted');
  expect(await outcome(() => tryBundling('a.tsx', text, { minify: true }))).toBe('accepted');
});

test("a long module's syntax error keeps its place", async () => {
  const content = Buffer.from(`${many(() => 'a.b();')}\nlet = = 1;`);
  await expect(transpile({ path: 'a.ts', content })).rejects.toMatchObject({
    diagnostic: { code: 'AB4700', sourcePath: 'a.ts', line: 3001, message: 'Unexpected token' },
  });
});

test('in a .ts file, `<` starts a cast', async () => {
  expect(await compiled(`export default [${many(() => '<a>a', ',')}]`, 'a.ts')).toBe('accepted');
  expect(await compiled(value('<a>')(100_000), 'a.ts')).toBe('AB4700');
});

/** In a process of its own, so that a crash fails one test. */
async function build(files) {
  const project = testProject({
    'agent-bundle.config.ts': configSource(
      "mcp: { servers: { notes: { apps: { page: { entry: 'src/page.ts', resourceUri: 'ui://notes/page' } } } } }",
    ),
    'node_modules/react/jsx-runtime.js': 'export const jsx = Object, jsxs = Object, Fragment = 1;',
    ...files,
  });
  const { code, json } = await runCli(project.root, 'build', '--json');
  expect(code, 'the exit code').not.toBeNull();
  const errors = json().diagnostics.filter(({ severity }) => severity === 'error');
  return errors.map(({ code, sourcePath }) => `${code} ${sourcePath}`).sort();
}

// An App is parsed on the bundler's own threads, whose stacks are the smallest.
test('the promised depth of each kind builds, in a route and in an App', async () => {
  const modules = promised.map((text, index) => [`src/deep/${index}.tsx`, text]);
  const imports = (from: string) =>
    kinds.map((_, n) => `import * as m${n} from '${from}/deep/${n}.tsx'; console.log(m${n});\n`).join('');
  const files = {
    ...Object.fromEntries(modules),
    'src/page.ts': imports('.'),
    'src/scripts/all.ts': `${imports('..')}export default () => {};`,
    'src/mcp/notes/tools/a.tsx': toolSource("() => ''"),
  };
  expect(await build(files)).toEqual([]);
});

test("a build names the chain in a route's import, in a CommonJS file and in an App", async () => {
  const sum = `\n${statement('a+')(100_000)}`;
  const files = {
    'src/module.ts': sum,
    'src/page.ts': sum,
    'src/common.cjs': sum,
    'src/mcp/notes/tools/a.tsx': toolSource("() => ''"),
  };
  const importing = (name: string) => ({
    ...files,
    'src/scripts/a.ts': `import '../${name}';\nexport default () => {};`,
  });
  expect(await build(importing('module.ts'))).toContain('AB4700 src/module.ts');
  expect(await build(importing('common.cjs'))).toContain('AB4700 src/common.cjs');
  expect(await build(files)).toEqual(['AB4700 src/page.ts']);
});

test("a build names deep JSON in an App, and a deep file of the project's workspace", async () => {
  const tool = { 'src/mcp/notes/tools/a.tsx': toolSource("() => ''") };
  const json = { 'src/page.ts': "import './deep.json';", 'src/deep.json': chain('', '[', '', ']')(100_000) };
  expect(await build({ ...tool, ...json })).toEqual(['AB4770 src/deep.json']);
  const workspace = testFolder();
  workspace.write({ 'deep.ts': value('[', ']')(100_000) });
  const imported = `import ${JSON.stringify(workspace.path('deep.ts'))};\nexport default () => {};`;
  const named = [expect.stringMatching(/^AB4700 \.\.\/.+\/deep\.ts$/)];
  expect(await build({ ...tool, 'src/page.ts': imported })).toEqual(named);
  expect(await build({ ...tool, 'src/page.ts': '', 'src/scripts/a.ts': imported })).toEqual(named);
});

test('a hook that is too deep for the bundler alone still builds', async () => {
  const files = {
    'src/page.ts': '',
    'src/mcp/notes/tools/a.tsx': toolSource("() => ''"),
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, (a) => void (${statement('a+')(10_000)}));`,
  };
  expect(await build(files)).toEqual([]);
});

test('the dev server reports a crash of the parser, and builds the next save', async () => {
  const script = (text: string) => ({ 'src/scripts/a.ts': text });
  const server = await startServerProcess(script(value('[', ']')(100_000)));
  onTestFinished(server.close);
  expect((await server.built()).source.diagnostics).toMatchObject([
    {
      code: 'AB4700',
      sourcePath: 'src/scripts/a.ts',
      message: expect.stringContaining('crashed the parser'),
    },
  ]);
  server.project.write(script(`export default () => [${many(() => '[1]', ',')}];`));
  await expect.poll(async () => (await server.built()).source).toMatchObject({ state: 'ready' });
});
