import { createHash } from 'node:crypto';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../support/server.ts';

const skill = (body) => `---\nname: triage\ndescription: Sorts reports.\n---\n${body}\n`;
const limit = 2 * 1024 * 1024;
const resources = {
  'é #1 & more.txt': ['\uFEFFone\r\ntwo\r\n', 'text'],
  'empty.txt': ['', 'text'],
  'full.txt': ['x'.repeat(limit), 'text'],
  'over.txt': ['x'.repeat(limit + 1), 'too-large'],
  'nul.bin': ['a\0b', 'binary'],
  'latin1.txt': [Buffer.from('café', 'latin1'), 'binary'],
};
const server = await startServer({
  'src/skills/triage/SKILL.md': skill('First.'),
  ...Object.fromEntries(
    Object.entries(resources).map(([name, [content]]) => [`src/skills/triage/${name}`, content]),
  ),
});
afterAll(() => server.close());
const { client, project } = server;
const first = (await server.built()).artifact.activeEpoch.id;

const inspect = (epochId) => client.GET('/api/artifacts/epochs/{epochId}', { params: { path: { epochId } } });
const read = (epochId, path) =>
  client.GET('/api/artifacts/epochs/{epochId}/file', { params: { path: { epochId }, query: { path } } });
const compare = (base, candidate) =>
  client.GET('/api/artifacts/diff', { params: { query: { base, candidate } } });
const refusal = ({ response, error }) => [response.status, error?.diagnostic.code];
const onDisk = (epochId, path) => project.path(`.agent-bundle/epochs/${epochId}/${path}`);

async function rebuild(files) {
  project.write(files);
  return (await client.POST('/api/project/rebuild', { body: {} })).data.status.artifact.activeEpoch.id;
}

test('lists each file with the size and hash that it has on disk, and its provenance', async () => {
  const { files } = (await inspect(first)).data.artifact;
  for (const { path, bytes, sha256 } of files) {
    const content = readFileSync(onDisk(first, path));
    expect([bytes, sha256], path).toEqual([
      content.length,
      createHash('sha256').update(content).digest('hex'),
    ]);
  }
  const byPath = Object.fromEntries(files.map((file) => [file.path, file]));
  expect(byPath['agent-bundle.manifest.json'].sourceInputs).toEqual([]);
  expect(byPath['skills/triage/SKILL.md']).toMatchObject({
    mode: 0o644,
    sourceInputs: ['src/skills/triage/SKILL.md'],
  });
});

test.each(Object.keys(resources))('reads %s, or says why it has no text', async (name) => {
  const [content, format] = resources[name];
  const { data } = await read(first, `skills/triage/${name}`);
  expect(data.format).toBe(format);
  expect(data.text).toBe(format === 'text' ? content : undefined);
});

test.each([
  [400, 'AB8068', () => inspect('latest')],
  [400, 'AB8060', () => read(first, '../../dev.lock')],
  [400, 'AB8062', () => compare(first, 'latest')],
  [404, 'AB8067', () => read(first, 'skills')],
  [404, 'AB8067', () => compare('ep_0', first)],
])('refuses with %i %s', async (status, code, request) => {
  expect(refusal(await request())).toEqual([status, code]);
});

test('sorts the files of two epochs into added, removed, changed and unchanged', async () => {
  rmSync(project.path('src/skills/triage/nul.bin'));
  const second = await rebuild({
    'src/skills/triage/SKILL.md': skill('Second.'),
    'src/skills/triage/new.txt': 'new',
  });
  const { added, removed, changed, unchanged } = (await compare(first, second)).data.diff;
  const paths = (files) => files.map(({ path }) => path);
  expect(paths(added)).toEqual(['skills/triage/new.txt']);
  expect(paths(removed)).toEqual(['skills/triage/nul.bin']);
  expect(paths(changed)).toContain('skills/triage/SKILL.md');
  expect(unchanged).toContain('skills/triage/empty.txt');
  expect((await read(first, 'skills/triage/SKILL.md')).data.text).toContain('First.');
});

test.each([
  ['removed', () => {}],
  [
    'rewritten at the same size',
    (path) => writeFileSync(path, 'x'.repeat(resources['é #1 & more.txt'][0].length + 2)),
  ],
  ['replaced by a link', (path) => symlinkSync(project.path('package.json'), path)],
])('refuses a file that was %s after the build', async (_, replace) => {
  const path = 'skills/triage/é #1 & more.txt';
  rmSync(onDisk(first, path), { force: true });
  replace(onDisk(first, path));
  expect(refusal(await read(first, path))).toEqual([422, 'AB8064']);
});

test('keeps the newest five, so no read has left a lease behind', async () => {
  const built = [];
  for (const body of 'abcde') built.unshift(await rebuild({ 'src/skills/triage/SKILL.md': skill(body) }));
  expect((await client.GET('/api/artifacts/epochs')).data.epochs.map(({ id }) => id)).toEqual(built);
  expect(refusal(await inspect(first))).toEqual([404, 'AB8067']);
});
