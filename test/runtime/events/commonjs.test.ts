import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openInvocations } from '../../invoke/invocations/support.ts';
import { configSource } from '../../support/build.ts';

const deny = (reason: string, head = '') =>
  `${head}\nexport default async (_event, context) => ({ outcome: 'deny', reason: String(${reason}) });`;

/** A handler, what it says, and whether it may be compiled to CommonJS. */
const handlers: Record<string, [source: string, reason: string, isCommonJs: boolean]> = {
  builtins: [
    deny(
      "path.basename('a/b') + sep + typeof os.EOL",
      "import path, { sep } from 'node:path'; import * as os from 'os';",
    ),
    'b/string',
    true,
  ],
  'live-bindings': [
    deny(
      '(add(), count) + settings.name',
      "import { add, count } from '../lib #1%/count.ts'; import settings from './settings.json';",
    ),
    '1blue',
    true,
  ],
  'same-names': [
    deny('add.name + other.name', "import { add as other } from '../lib #1%/count.ts'; function add() {}"),
    'addadd',
    true,
  ],
  'no-commonjs-names': [
    deny('[typeof require, typeof module, typeof exports, typeof __dirname, typeof __filename, typeof this]'),
    Array(6).fill('undefined').join(),
    false,
  ],
  'undeclared-name': [
    deny("await (async () => __dirname + '/rules')().catch((error) => error.name)"),
    'ReferenceError',
    false,
  ],
  'own-commonjs-names': [
    deny('require(__dirname)', "const require = (text) => text + '!'; const __dirname = 'here';"),
    'here!',
    true,
  ],
  strict: [deny('[typeof this, (function () { return typeof this; })()]'), 'undefined,undefined', true],
  namespace: [deny('rules.check()', "import * as rules from '../rules.ts';"), 'strict', false],
  'exported-namespace': [deny('rules.check()', "import { rules } from '../all-rules.ts';"), 'strict', false],
  'interop-flag': [deny('__esModule', 'export const __esModule = false;'), 'false', true],
  'export-all': [deny('level', "import { level } from '../index.ts';"), 'strict', true],
  cycle: [deny('early', "import { early } from '../cycle-a.ts';"), 'ReferenceError', false],
  eval: [
    deny("eval('level')", "import { level as theirs } from '../rules.ts'; const level = 'not ' + theirs;"),
    'not strict',
    false,
  ],
  'agent-everywhere': [
    deny(
      "[(await agent()).host.value.name, await (await context.provider('later'))()]",
      "import { agent } from 'agent-bundle/runtime';",
    ),
    'claude,claude',
    true,
  ],
  'provider-rules': [deny("await context.provider('greedy').catch((error) => error.code)"), 'AB4511', true],
  'shared-with-provider': [
    deny("(await context.provider('marker'), marks.length)", "import { marks } from '../marks.ts';"),
    '1',
    false,
  ],
  'changed-builtin': [
    deny("hostname() === 'fake'", "import os, { hostname } from 'node:os'; os.hostname = () => 'fake';"),
    'false',
    false,
  ],
  'changed-process': [
    deny(
      "cwd() === 'fake'",
      "import { cwd } from 'node:process'; Object.assign(process, { cwd: () => 'fake' });",
    ),
    'false',
    false,
  ],
  'early-class': [
    deny(
      'early',
      'let early = "é"; try { early = Late; } catch (error) { early = error.name; } class Late {}',
    ),
    'ReferenceError',
    true,
  ],
  'hoisted-class': [deny('early', 'const early = Late; var Late = class {};'), 'undefined', false],
  'top-level-arguments': [deny('typeof arguments'), 'undefined', false],
  'next-tick': [
    deny('ticked', 'let ticked = false; process.nextTick(() => { ticked = true; });'),
    'false',
    true,
  ],
  'top-level-await': [deny('word', "const word = await Promise.resolve('waited');"), 'waited', false],
  'import-meta': [deny("import.meta.url.split('/').pop()"), 'import-meta.ts.mjs', false],
  'dynamic-import': [deny("(await import('../lib #1%/count.ts')).count"), '0', false],
  package: [deny("z.string().parse('checked')", "import { z } from 'zod';"), 'checked', false],
};

let service: Awaited<ReturnType<typeof openInvocations>>;
let artifact: ReturnType<typeof service.project.lease>;

beforeAll(async () => {
  const names = [...Object.keys(handlers), 'throws'];
  service = await openInvocations({
    'agent-bundle.config.ts': configSource(
      `hooks: { beforeTool: ${JSON.stringify(names.map((name) => `src/hooks/${name}.ts`))} }`,
    ),
    ...Object.fromEntries(
      Object.entries(handlers).map(([name, [source]]) => [`src/hooks/${name}.ts`, source]),
    ),
    'src/hooks/settings.json': '{ "name": "blue" }',
    'src/hooks/throws.ts': deny('fail()', "import { fail } from '../lib #1%/count.ts';"),
    'src/lib #1%/count.ts': `export let count = 0;
export function add() { count += 1; }
export function fail(): never {
  throw new Error('Broken.');
}`,
    'src/rules.ts': "export const level = 'strict'; export function check() { return this.level; }",
    'src/all-rules.ts': "export * as rules from './rules.ts';",
    'src/index.ts': "export * from './rules.ts';",
    'src/cycle-a.ts': "export { early } from './cycle-b.ts'; export const late = 1;",
    'src/cycle-b.ts': `import { late } from './cycle-a.ts';
export let early;
try { early = late; } catch (error) { early = error.name; }`,
    'src/marks.ts': 'export const marks = [];',
    'src/providers/marker.ts':
      "import { marks } from '../marks.ts';\nexport default () => marks.push('mark');",
    'src/providers/later.ts': `import { agent } from 'agent-bundle/runtime';
export default () => async () => (await agent()).host.value.name;`,
    'src/providers/greedy.ts': `import { agent } from 'agent-bundle/runtime';
export default async () => (await agent()).provider('later');`,
    'src/events/stop.ts': `import { events } from 'agent-bundle/routes';
export default events.stop({}, ({ render }) => render('./stop.view.js'));`,
    'src/events/stop.view.tsx': 'export default () => <div />;',
  });
  await service.project.settled();
  artifact = service.project.lease();
});

afterAll(async () => {
  artifact?.release();
  await service.close();
});

const onClaude = (routeId, input) =>
  service.invoke(routeId, input, { surface: { kind: 'event', host: 'claude' } });

test.each(Object.entries(handlers))('%s acts as the ES module that it is', (name, [, reason, isCommonJs]) => {
  const { executables, files } = artifact.manifest;
  const { path } = executables.hooks.find(({ id }) => id === `hook:beforeTool/${name}@claude`);
  const { stdout, stderr } = spawnSync(process.execPath, [`${artifact.root}/${path}`], {
    input: '{"tool_name":"Bash"}',
    encoding: 'utf8',
    env: {},
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason).toBe(reason);
  expect(files.some((file) => file.path === `modules/src/hooks/${name}.ts.cjs`)).toBe(isCommonJs);
  // Codex asks for trust again when a hook's command changes.
  expect(path).toBe(`hooks/hook-beforeTool-${name}.claude.cjs`);
});

test("an error is traced to the author's line, in whichever module it is", async () => {
  const { diagnostics } = await onClaude('hook:beforeTool/throws', { tool_name: 'Bash' });
  expect(diagnostics).toMatchObject([{ sourcePath: 'src/lib #1%/count.ts', line: 4 }]);
});

test("a view's invalid result is not taken for a throw", async () => {
  const { diagnostics } = await onClaude('event:stop', { stop_hook_active: false });
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('gave an illegal answer') }]);
});

test('an edit to an imported module reaches the next run', async () => {
  service.folder.write({ 'src/hooks/settings.json': '{ "name": "green" }' });
  await service.project.rebuild([]);
  const invocation = await onClaude('hook:beforeTool/live-bindings', { tool_name: 'Bash' });
  expect(JSON.stringify(invocation)).toContain('1green');
});
