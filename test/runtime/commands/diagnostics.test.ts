import { beforeAll, expect, test } from 'vitest';
import type { Diagnostic } from '../../../generated/types.ts';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { configSource } from '../../support/build.ts';
import { scratchProject } from '../../support/project.ts';
import { commandSource, projectionSource } from './plugin.ts';

const tool = `import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineTool({ inputSchema: z.object({ text: z.string(), size: z.int().optional() }) }, () => '');
`;
const command = (fields: string, rest = '') => commandSource(`inputSchema: z.object({ ${fields} }), ${rest}`);
const tools = 'src/mcp/notes/tools';

const mistakes: [path: string, source: string | Buffer, code: string, message: string, line?: number][] = [
  ['src/cli/reserved.ts', command('json: z.boolean()'), 'AB4401', '--json', 4],
  ['src/cli/twins.ts', command('aB: z.string(), a_b: z.string()'), 'AB4401', '"aB" has already', 4],
  ['src/cli/negated.ts', command('cache: z.boolean(), noCache: z.boolean()'), 'AB4401', '--no-cache', 4],
  ['src/cli/unknown.ts', command('a: z.string()', `positionals: ['b']`), 'AB4402', 'no key "b"', 4],
  ['src/cli/nested.ts', command('a: z.object({})', `positionals: ['a']`), 'AB4402', 'only --input', 4],
  [
    'src/cli/rest.ts',
    command('a: z.array(z.int()), b: z.int()', `positionals: ['a', 'b']`),
    'AB4402',
    'come last',
    4,
  ],
  [
    'src/cli/order.ts',
    command('a: z.int().optional(), b: z.int()', `positionals: ['a', 'b']`),
    'AB4402',
    'cannot follow',
    4,
  ],
  ['src/cli/zed.ts', command('', `aliases: ['taken']`), 'AB4400', 'a command in src/cli/taken.ts', 4],
  ['src/cli/group.ts', command(''), 'AB4400', 'already a group'],
  ['src/cli/scalar.ts', commandSource('inputSchema: z.string()'), 'AB4105', 'one object', 4],
  ['src/cli/bare.ts', 'export default () => 1;', 'AB4103', 'defineCommand'],
  [`${tools}/orphan.cli.ts`, projectionSource(''), 'AB4404', 'no tool "orphan"'],
  [`${tools}/a.cli.ts`, projectionSource('flags: { text: { required: false } }'), 'AB4403', 'mapInput', 3],
  [`${tools}/b.cli.ts`, projectionSource(`flags: { text: { aliases: ['h'] } }`), 'AB4401', 'be -h', 3],
  [
    `${tools}/c.cli.ts`,
    projectionSource(`flags: { size: { default: 'x' } }`),
    'AB4402',
    'must be integer',
    3,
  ],
  [`${tools}/d.cli.ts`, projectionSource(`input: 'json', positionals: ['text']`), 'AB4105', 'no use for', 3],
  [`${tools}/e.cli.ts`, projectionSource(`command: ['taken']`), 'AB4400', 'src/cli/taken.ts', 3],
  [`${tools}/f.cli.ts`, projectionSource('flags: { txt: {} }'), 'AB4402', 'It has text, size', 3],
  ['src/scripts/main.ts', 'export function main() {}', 'AB4103', 'no default export'],
  ['src/scripts/wide.sh', Buffer.from('\uFEFFecho', 'utf16le'), 'AB4405', 'UTF-16'],
  ['agent-bundle.config.ts', configSource(`scripts: { gone: 'gone.sh' }`), 'AB4405', 'does not exist', 2],
];

let diagnostics: Diagnostic[];

beforeAll(async () => {
  const project = scratchProject({
    'src/cli/taken.ts': command(''),
    'src/cli/group/member.ts': command(''),
    ...Object.fromEntries([...'abcdef'].map((name) => [`${tools}/${name}.ts`, tool])),
    ...Object.fromEntries(mistakes),
  });
  ({ diagnostics } = await compileProject({ root: project.root }).finally(project.remove));
}, 60_000);

test.each(mistakes)('%s', (path, _source, code, message, line) => {
  const found = diagnostics.filter(({ sourcePath }) => sourcePath === path);
  expect(found.map((each) => [each.code, each.message, each.line])).toEqual([
    [code, expect.stringContaining(message), line],
  ]);
});

test('the files that are right get no diagnostic', () => {
  expect(diagnostics).toHaveLength(mistakes.length);
});
