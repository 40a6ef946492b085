import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { privateFiles } from '../../../server/live/installs/plain/files.ts';
import { testFolder } from '../../support/build.ts';

test.each([
  ['most of its files', ['key.pem', 'token.json'], ['.env', 'key.pem', 'token.json']],
  ['all, as under a strict umask', ['SKILL.md', 'key.pem', 'token.json'], ['.env']],
])('a plugin whose owner alone can read %s', async (_, ownerOnly, withheld) => {
  const { root, path, write } = testFolder();
  write({
    'SKILL.md': '---\nname: jot\ndescription: Jots.\n---\n',
    '.env': '',
    'key.pem': '',
    'token.json': '',
  });
  for (const name of ownerOnly) chmodSync(path(name), 0o600);
  const { plugin } = await compileProject({ root });
  expect([...privateFiles(plugin.manifest, root)]).toEqual(withheld);
});
