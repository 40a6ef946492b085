import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { verifyArtifact } from '../../../server/ship/installs/integrity.ts';
import { sharedEditions, testHome, textOf } from './support.ts';

const editions = sharedEditions();

test('an artifact in git verifies after a checkout that changes line ends', () => {
  const { home, env } = testHome();
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: home.path('origin'), env, stdio: 'pipe' });
  editions.copy('first', home.path('origin/artifact'));
  home.write({ 'origin/.gitattributes': '* text=auto eol=crlf\n', 'origin/other.md': 'Other.\n' });
  git('init');
  git('add', '.');
  git('checkout-index', '--all', `--prefix=${home.path('clone')}/`);
  expect([textOf(home.path('clone/other.md')), existsSync(home.path('clone/artifact'))]).toEqual([
    'Other.\r\n',
    true,
  ]);
  expect(verifyArtifact(readArtifact(home.path('clone/artifact')))).toEqual([]);
});
