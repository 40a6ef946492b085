import { expect, test } from 'vitest';
import { removeAgent, setAgent, setGrader } from '../../../server/agents/evals/source/edit.ts';
import { readSource } from '../../../server/agents/evals/source/read.ts';
import { draftCase, newSkill } from '../../../server/agents/evals/source/scaffold.ts';
import { cliProject } from './cli-support.ts';
import { refusal } from './support.ts';

const [agents, settings] = ['.workbench/agents.yaml', '.workbench/eval.yaml'];
const written = `# Ours.
agents:
    # The cheap one.
    default:
        adapter: claude # for now
        model: haiku # fast

    4:
        adapter: local

# The end.
`;

test.for([
  { name: 'clean', save: (text) => text, end: '\n' },
  { name: 'BOM and CRLF', save: (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`, end: '\r\n' },
])('an edit keeps comments, indentation and line ends: $name', ({ save, end }) => {
  const { root, read } = cliProject({ [agents]: save(written) });
  setAgent(root, 'default', { adapter: 'codex', model: '5' });
  setAgent(root, 'extra', { adapter: 'local' });
  removeAgent(root, '4');
  const expected = written
    .replace('claude', 'codex')
    .replace('haiku', '"5"')
    .replace('\n    4:', '    extra:');
  expect(read(agents)).toBe(expected.replaceAll('\n', end));
});

test.for([
  '',
  '# Mine.\n',
  '---\n# Mine.\n',
  'agents: # Mine.\n',
  'agents: {} # Mine.\n',
  'agents:\n  # Mine.\n',
])('an agent is added to %j', (text) => {
  const { root, read } = cliProject({ [agents]: text });
  setAgent(root, 'a', { adapter: 'local' });
  expect([...readSource(root).agents]).toEqual([['a', { adapter: 'local' }]]);
  expect(read(agents).includes('# Mine.')).toBe(text !== '');
});

test('a grader keeps the inputs that are not given, until it is another grader', () => {
  const rubric = 'grade:\n  adapter: rubric # why\n  with:\n    criteria:\n      - Is brief. # matters\n';
  const { root, read } = cliProject({ [settings]: rubric });
  setGrader(root, 'rubric', { passScore: 0.5 });
  expect(read(settings)).toBe(`${rubric}    passScore: 0.5\n`);
  setGrader(root, 'tests', {});
  expect(read(settings)).toBe('grade:\n  adapter: tests # why\n');
});

test.for([
  { text: written, config: { adapter: 'command' }, found: { code: 'AB9060' } },
  { text: written, config: { adapter: 'claude', with: { apiKey: 'abc' } }, found: { code: 'AB9001' } },
  {
    text: 'agents:\n  a: &a {adapter: codex}\n  b: *a\n',
    config: { adapter: 'local' },
    found: { code: 'AB9060' },
  },
  { text: 'agents:\n  b: [\n', config: { adapter: 'local' }, found: { code: 'AB8079' } },
  { text: 'agents:\n  - adapter: local\n', config: { adapter: 'local' }, found: { code: 'AB8079', line: 1 } },
  {
    text: 'agents:\n  b:\n    adapter: clod\n',
    config: { adapter: 'local' },
    found: { code: 'AB8079', line: 3 },
  },
])('a refused edit leaves the file as it was: $found.code', async ({ text, config, found }) => {
  const { root, read } = cliProject({ [agents]: text });
  expect(await refusal(() => setAgent(root, 'a', config))).toMatchObject(found);
  expect(read(agents)).toBe(text);
});

test('each kind of draft is valid and blocked, and nothing that is there is overwritten', async () => {
  const { root } = cliProject();
  newSkill(root, '123', 'codex');
  for (const grader of ['command', 'none', 'rubric', 'tests'] as const) draftCase(root, grader, grader);
  const { cases, diagnostics } = readSource(root);
  expect(diagnostics).toEqual([]);
  expect(cases.map(({ grader, gaps }) => `${grader.adapter} ${gaps.length}`)).toEqual([
    'command 2',
    'none 1',
    'rubric 2',
    'tests 2',
  ]);
  expect(newSkill(root, 'other', 'claude')).toEqual([]);
  for (const id of ['tests', '../out'])
    expect((await refusal(() => draftCase(root, id))).code).toBe('AB9060');
  const used = cliProject({ 'notes.md': '' });
  expect((await refusal(() => newSkill(used.root, 'a', 'local'))).code).toBe('AB1001');
});
