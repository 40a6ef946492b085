import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { compile, testFolder, testProject } from '../../support/build.ts';
import { common, listedFiles } from './listed-plugin.ts';

test('each host gets the fields that all share, and its own', async () => {
  const { json, text, diagnostics } = await compile(listedFiles());
  expect(diagnostics).toEqual([]);
  expect(json('.claude-plugin/plugin.json')).toMatchObject({
    ...common,
    displayName: 'Notes',
    icon: './assets/art/b.png',
  });
  expect(json('.claude-plugin/marketplace.json')).toMatchObject({
    owner: common.author,
    plugins: [{ category: 'productivity', tags: ['a'] }],
  });
  expect(json('.codex-plugin/plugin.json')).toMatchObject({
    ...common,
    interface: {
      displayName: 'Notes',
      brandColor: '#112233',
      logo: './assets/art/a.png',
      screenshots: ['./assets/art/b.png'],
    },
  });
  expect(json('.cursor-plugin/plugin.json')).toMatchObject({
    license: 'MIT',
    publisher: 'Example',
    tags: ['b'],
  });
  expect(json('.cursor-plugin/plugin.json').author).not.toHaveProperty('url');
  expect([text('assets/art/a.png'), text('assets/art/b.png')]).toEqual(['a', 'b']);
  expect((await compile(listedFiles(['portable']))).json('plugin.json')).toMatchObject(common);
});

test('the README and the licences ship, in any letter case, unless git ignores them', async () => {
  const shipped = ['Readme.MD', 'licence.txt', 'LICENSE-APACHE', 'NOTICE'];
  const others = ['COPYING', 'README.private.md', 'license-key.txt', 'NOTES.md'];
  const { text } = await compile({
    ...Object.fromEntries([...shipped, ...others].map((name) => [name, name])),
    '.gitignore': 'COPYING\n',
  });
  expect([...shipped, ...others].filter(text)).toEqual(shipped);
});

test('a licence that is a link out of the project is left out, with a warning', async () => {
  const [project, outside] = [testProject(), testFolder()];
  outside.write({ LICENSE: 'Outside.' });
  symlinkSync(outside.path('LICENSE'), project.path('LICENSE'));
  const { diagnostics, plugin } = await compileProject({ root: project.root });
  expect(diagnostics).toMatchObject([{ code: 'AB4010', severity: 'warning' }]);
  expect(plugin.files.map(({ path }) => path)).not.toContain('LICENSE');
});
