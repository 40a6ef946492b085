import { expect, test } from 'vitest';
import { compile, configSource } from '../../support/build.ts';
import { toolSource } from '../../support/project.ts';

function installed(folder: string, code: string, files: Record<string, string> = {}) {
  const name = folder.split('/node_modules/').at(-1);
  const manifest = JSON.stringify({ name, version: '1.0.0', license: 'ISC', type: 'module' });
  return Object.fromEntries(
    Object.entries({ 'package.json': manifest, 'index.js': code, ...files }).map(([path, text]) => [
      `node_modules/${folder}/${path}`,
      text,
    ]),
  );
}

test('a plugin carries the notice of each package in it, and of no other', async () => {
  const { text, diagnostics } = await compile({
    'src/mcp/notes/tools/add.tsx': `import { shout } from '@loud/shout';\n${toolSource('({ text }) => shout(text)')}`,
    'src/mcp/notes/apps/board.ts': "import { draw } from 'draw';\ndraw();\n",
    ...installed(
      '@loud/shout',
      "import { bang } from 'inner'; export const shout = (text) => bang(text.trim());",
      {
        'Licence.md': '\uFEFFShout terms,\r\nin two lines.\r\n',
        NOTICE: 'Shout notice.',
        'license.js': 'notTerms();',
      },
    ),
    ...installed('@loud/shout/node_modules/inner', "export const bang = (text) => text + '!';", {
      'README.md': '# inner\n\nUsage.\n\n## License\n\nInner terms.\n\n## Thanks\n\nNobody.',
    }),
    ...installed('draw', 'export const draw = () => console.log(1);'),
    ...installed('unused', 'export {};', { LICENSE: 'Unused terms.' }),
  });
  expect(diagnostics).toEqual([]);
  const sections =
    text('THIRD_PARTY_NOTICES.txt')
      ?.trim()
      .split(/\n\n={80}\n/)
      .slice(1) ?? [];
  expect(sections).toEqual(
    expect.arrayContaining([
      'draw 1.0.0 (ISC)\n\nThe package holds no licence text.',
      'inner 1.0.0 (ISC)\n\n## License\n\nInner terms.',
      '@loud/shout 1.0.0 (ISC)\n\nShout notice.\n\nShout terms,\nin two lines.',
    ]),
  );
  const names = sections.map((section) => section.split(' ')[0]);
  expect(names).toEqual(
    expect.arrayContaining(['agent-bundle', 'zod', 'react', '@modelcontextprotocol/server', 'content-type']),
  );
  expect(names).toEqual([...new Set(names)]);
  for (const absent of ['unused', 'fastify', 'commander']) expect(names).not.toContain(absent);
});

test('a plugin with no code has no notices', async () => {
  const { text, diagnostics } = await compile({
    'agent-bundle.config.ts': configSource("targets: ['claude']"),
    'src/skills/jot/SKILL.md': '---\nname: jot\ndescription: Takes a note.\n---\n\nWrite it down.\n',
  });
  expect(diagnostics).toEqual([]);
  expect(text('skills/jot/SKILL.md')).toBeDefined();
  expect(text('THIRD_PARTY_NOTICES.txt')).toBeUndefined();
});
