import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  claimsOf,
  parseScenario,
  readScenarios,
} from '../../../../server/agents/rehearsal/scenarios/read.ts';
import { findSent } from '../../../../server/agents/rehearsal/scenarios/seen.ts';
import { compileProject } from '../../../../server/compile/epochs/build.ts';
import { rehearse } from '../../../../server/main/testing.ts';
import { testFolder } from '../../../support/build.ts';

const sound = 'steps:\n  - shell: ls\n    expect:\n      seen: |\n        a\n        b\n';
const skill = { 'SKILL.md': '---\nname: greet\ndescription: Greets.\n---\nHello.\n' };
const step = (lines: string) => `steps:\n  - ${lines.replaceAll('\n', '\n    ')}\n`;

test.each([
  ['no expectation', step('shell: ls'), 1, /^AB9121/],
  ['an empty expectation', step('shell: ls\nexpect:'), 3, /expect` must be/],
  ['an expectation of nothing', step('shell: ls\nexpect: {}'), 3, /expect` must/],
  ['an empty claim beside another', `${step('shell: ls')}expect:\n  notSeen: a\n  seen:`, 5, /seen` must be/],
  ['a misspelt key', step('shell: ls\nexpext: ran'), 3, /not a known field.*Did you mean `expect`/],
  ['a misspelt claim', step('shell: ls\nexpect:\n  notseen: a'), 4, /Did you mean `notSeen`/],
  [
    'a word of its own',
    step('shell: ls\nexpect:\n  codex: { saw: a }'),
    4,
    /takes outcome, seen, notSeen, file/,
  ],
  ['a misspelt outcome', step('shell: ls\nexpect: bloked'), 3, /"ran", "failed", "blocked"/],
  ['a key written twice', step('shell: ls\nexpect: ran\nexpect: blocked'), 4, /unique/],
  ['a missing dash', step('prompt: Go.\nshell: ls\nexpect: ran'), 3, /both `prompt` and `shell`/],
  ['a step that does nothing', step('expect: ran'), 2, /does nothing/],
  ['input without a tool', step('shell: ls\ninput: {}\nexpect: ran'), 3, /Only a `tool` step/],
  ['answers without a tool', step('shell: ls\nanswers: [decline]\nexpect: ran'), 3, /Only a `tool` step/],
  ['a misspelt answer', step('tool: a\nanswers: [declien]\nexpect: ran'), 3, /"decline", "cancel"/],
  ['an outcome of no step', `${step('shell: ls')}expect: blocked`, 3, /Only a step has an outcome/],
  ['a prompt that fails', step('prompt: Go.\nexpect: failed'), 3, /Only a call/],
  ['a text that matches anything', step('shell: ls\nexpect: { seen: "{{any}}" }'), 3, /matches anything/],
  ['a blank text', step('shell: ls\nexpect: { seen: [a, " "] }'), 3, /more than white space/],
  ['a broken pattern', step('shell: ls\nexpect: { file: { path: a, matches: "(" } }'), 3, /cannot be used/],
  [
    'a step for no host',
    `hosts: [claude]\n${step('shell: ls\nhosts: [codex]\nexpect: ran')}`,
    4,
    /never run/,
  ],
  [
    'a claim of a host that is left out',
    `hosts: [claude]\n${step('shell: ls\nexpect: { codex: ran }')}`,
    4,
    /never be checked/,
  ],
  ['a file above the project', `files: { ../a: b }\n${sound}`, 1, /not a relative path/],
  ['an absolute file', `files: { /tmp/a: b }\n${sound}`, 1, /not a relative path/],
  ['a write above the project', step('write: { path: ../a, text: b }\nexpect: ran'), 2, /relative path/],
  ['a claim about another folder', step('shell: ls\nexpect: { file: { path: /etc } }'), 3, /relative path/],
  ['a newer version', `version: 2\n${sound}`, 1, /has version 2, and this release reads version 1/],
])('%s is refused at its line', (_name, text, line, words) => {
  const { value, diagnostics } = parseScenario('a.yaml', text);
  const [{ code, message, recovery }] = diagnostics;
  expect([value, diagnostics]).toMatchObject([undefined, [{ sourcePath: 'a.yaml', line }]]);
  expect(`${code} ${message} ${recovery}`).toMatch(words);
});

test("a host's claims replace those with the same key", () => {
  const written = { outcome: 'blocked', seen: ['a', 'b'], codex: 'ran' };
  expect(claimsOf(written, '/expect', 'claude').outcome).toMatchObject([{ value: 'blocked' }]);
  expect(claimsOf(written, '/expect', 'codex')).toMatchObject({
    outcome: [{ value: 'ran', pointer: '/expect/codex/outcome' }],
    seen: [{ pointer: '/expect/seen/0' }, { pointer: '/expect/seen/1' }],
  });
});

test('a file reads the same however it was saved, and a broken one hides no other', () => {
  const [folder, outside] = [testFolder(), testFolder()];
  const windows = `\uFEFF${sound.replaceAll('\n', '\r\n')}`;
  outside.write({ 'out.yaml': sound });
  folder.write({
    'fixtures/scenarios/a.yaml': sound,
    'fixtures/scenarios/b.YML': windows,
    'fixtures/scenarios/deep/c.yaml': Buffer.from(windows, 'utf16le'),
    'fixtures/scenarios/d.yaml': 'steps: [',
    'fixtures/scenarios/_draft.yaml': 'steps: [',
    'fixtures/scenario/e.yaml': sound,
    'fixtures/other/f.yaml': 'data: 1',
    'fixtures/data.yaml': 'data: 1',
    'fixtures/h.yaml': sound,
    'Fixtures/scenarios/i.yaml': sound,
    'fixtures/scenarios/j.yaml.txt': sound,
    'fixtures/scenarios/README.md': 'About.',
  });
  symlinkSync(outside.path('out.yaml'), folder.path('fixtures/scenarios/g.yaml'));
  const { value } = parseScenario('a.yaml', sound);
  const read = readScenarios(folder.root).map((file) => [
    file.name,
    file.value ?? file.diagnostics[0].message,
  ]);
  expect(Object.fromEntries(read)).toEqual({
    a: value,
    b: value,
    'deep/c': value,
    d: expect.stringContaining('not valid YAML'),
    e: expect.stringContaining('wrong folder'),
    g: expect.stringContaining('g.yaml'),
    'h.yaml': expect.stringContaining('wrong folder'),
    i: expect.stringContaining('wrong folder'),
    'j.yaml.txt': expect.stringContaining('not named as YAML'),
  });
});

test("scenarios are no part of a lone skill's build", async () => {
  const folder = testFolder();
  folder.write({ ...skill, 'fixtures/scenarios/a.yaml': sound, 'fixtures/data.yaml': 'a: 1' });
  const { plugin } = await compileProject({ root: folder.root });
  expect(plugin.manifest.files.map(({ path }) => path)).toEqual(['SKILL.md', 'fixtures/data.yaml']);
});

test('a missing host, a host without a stage and an unknown name each have a code', async () => {
  const folder = testFolder();
  folder.write({ ...skill, 'fixtures/scenarios/greets.yaml': sound });
  const env = { PATH: folder.root };
  expect(await rehearse(folder.root, { env })).toMatchObject({
    passed: false,
    hosts: [],
    diagnostics: [
      { code: 'AB9100', hosts: ['claude'] },
      { code: 'AB9100', hosts: ['codex'] },
    ],
  });
  expect((await rehearse(folder.root, { env, hosts: ['cursor'] })).diagnostics).toMatchObject([
    { code: 'AB9101' },
  ]);
  await expect(rehearse(folder.root, { env, scenarios: ['greest'] })).rejects.toMatchObject({
    diagnostic: { code: 'AB9122', recovery: 'Did you mean greets?' },
  });
});

test.each([
  ['one "two"\nthree', JSON.stringify({ text: 'one "two"\nthree' }), true],
  ['a < b', '<hook>a &lt; b</hook>', true],
  ['took {{any}} ms', 'It took 12 ms.', true],
  ['ms{{any}}took', 'It took 12 ms.', false],
  ['--force', 'Refused: git push --force', false],
  ['Refused: git push', 'Refused: git push --force', true],
  ['--force', 'git push --force: do not use --force', true],
])('%j in %j is seen: %s', (wanted, text, isSeen) => {
  expect(findSent(wanted, [{ place: 'result', text }], () => ['git push --force']) !== undefined).toBe(
    isSeen,
  );
});

test("the plugin's own errors fail a rehearsal, though no prompt would reach them", async () => {
  const folder = testFolder();
  const hooks = [{ type: 'command', command: `sh "\${CLAUDE_PLUGIN_ROOT}/missing.sh"` }];
  folder.write({
    '.claude-plugin/plugin.json': '{"name":"kit"}',
    'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
  });
  expect((await rehearse(folder.root, { env: { PATH: folder.root } })).diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining('missing.sh') },
    { code: 'AB9100' },
  ]);
});
