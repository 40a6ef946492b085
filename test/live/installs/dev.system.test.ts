import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listFolder } from '../../../server/plugin/artifact/folder.ts';
import { skill, textOf } from '../../ship/installs/support.ts';
import { scratchFolder } from '../../support/project.ts';
import { openProject, patience, skillText, startDev } from './dev-support.ts';

test('a failed sync keeps the last build and the files of others, and a missing host stops nothing', async () => {
  const project = openProject();
  const dev = startDev(project, ['cursor', 'claude']);
  await dev.synced(1);
  await expect.poll(() => dev.output.stderr, patience).toContain('AB7000');
  const source = project.path('.agent-bundle/dev/cursor');
  const stray = join(source, 'skills/jot/added.md');
  writeFileSync(stray, 'Mine.');
  project.write({ 'src/skills/jot/added.md': 'Added.', [`src/${skill}`]: skillText('Second.') });
  await expect.poll(() => dev.output.stderr, patience).toMatch(/AB7202.*Cursor.*It keeps/);
  expect(textOf(source, skill)).toContain('First.');
  await dev.stop('SIGTERM');
  expect([[...listFolder(source).keys()], textOf(stray)]).toEqual([['skills/jot/added.md'], 'Mine.']);
}, 120_000);

test.each([
  ['notes.txt', false],
  ['.cursor-plugin/plugin.json', true],
  ['plugin.json', true],
])(
  "a folder of the plugin's name in Cursor that holds only %s is kept, and is an ordinary install: %s",
  async (file, isInstall) => {
    const home = scratchFolder();
    const project = openProject();
    onTestFinished(home.remove);
    home.write({ [`.cursor/plugins/local/notes/${file}`]: '{"name":"notes"}' });
    const dev = startDev(project, ['cursor'], { HOME: home.root, USERPROFILE: home.root });
    await dev.synced(1);
    expect(dev.output.stderr.includes('AB7201')).toBe(isInstall);
    await dev.stop('SIGTERM');
    expect([...listFolder(home.path('.cursor/plugins/local')).keys()]).toEqual([`notes/${file}`]);
  },
  120_000,
);
