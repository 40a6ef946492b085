import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { configSource } from '../../support/build.ts';
import { hasPython } from '../../support/python.ts';
import { compiledPlugin } from '../plugin.ts';

const plugin = compiledPlugin({
  '.gitignore': 'local.sh\n',
  'agent-bundle.config.ts': configSource("scripts: { setup: 'tools/start.sh' }"),
  'tools/start.sh': 'DIR=$(dirname "$0")\n. "$DIR/lib/log.sh"\nlog started\n# See local.sh.\n',
  'tools/lib/log.sh': '. "$DIR/lib/word.sh"\r\nlog() { echo "$word $1"; }\r\n',
  'tools/lib/word.sh': 'word=Just\n',
  'tools/local.sh': 'PASSWORD=mine\n',
  'tools/unused.sh': '',
  'src/scripts/report.py':
    '\uFEFFimport os, _units as units\nfrom _text.words import word\nimport total\nprint(word, units.name, total.n)\n',
  'src/scripts/total.py': 'n = 3\n',
  'src/scripts/_units.py': 'name = "kB"\n',
  'src/scripts/_text/words.py': 'from .inner import word\n',
  'src/scripts/_text/inner.py': 'word = "Size"\n',
});

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: plugin.root, encoding: 'utf8' });

test('a shell script ships with the scripts that it names, but for an ignored one', () => {
  expect(run('sh', 'scripts/setup.sh')).toBe('Just started\n');
  expect(readdirSync(`${plugin.root}/scripts`).sort()).toEqual([
    '_text',
    '_units.py',
    'lib',
    'report.py',
    'setup.sh',
    'total.py',
  ]);
});

test.runIf(hasPython)('a Python script ships with the modules beside it that it imports', () => {
  expect(run('python3', '-B', 'scripts/report.py')).toBe('Size kB 3\n');
});
