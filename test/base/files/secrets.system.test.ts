import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { secretValues } from '../../../server/base/files/secrets.ts';
import { testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';

const env = { '.env': 'API_KEY=kept4between4us\n' };

test.each([
  ['is broken', 'gone'],
  ['leads to a folder', '.'],
])('a .env is read beside a link that %s', (_what, target) => {
  const folder = testFolder();
  folder.write(env);
  symlinkSync(target, folder.path('.env.local'));
  expect([...secretValues({}, [folder.root])]).toEqual([['kept4between4us', 'API_KEY']]);
});

// Password managers serve a .env through one.
test.skipIf(process.platform === 'win32')(
  'a .env that is a pipe neither stalls a build nor hides a credential',
  async () => {
    const project = testProject({
      ...env,
      'src/skills/jot/SKILL.md': '---\nname: jot\ndescription: Jots.\n---\nUse kept4between4us.\n',
    });
    execFileSync('mkfifo', [project.path('.env.local')]);
    const { stdout, stderr } = await runCli(project.root, 'build');
    expect(stdout + stderr).toContain('AB4015');
  },
);
