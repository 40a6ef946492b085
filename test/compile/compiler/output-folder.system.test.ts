import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { testFolder, testProject } from '../../support/build.ts';
import { cliPath, runCli } from '../../support/cli.ts';
import { snapshotOf } from '../../support/files.ts';

const skillPath = 'src/skills/jot/SKILL.md';
const skill = (body: string) => ({ [skillPath]: `---\nname: jot\ndescription: Jots.\n---\n${body}\n` });
const layouts = [
  ['a folder', {}],
  ['a repository', { 'artifact/.git/HEAD': 'Mine' }],
];

async function built(files) {
  const project = testProject({ ...skill('One'), ...files });
  const build = () => buildArtifact({ root: project.root });
  expect((await build()).diagnostics).toEqual([]);
  return { project, build, output: project.path('artifact') };
}

test.each(layouts)('builds at once into %s leave one whole artifact', async (_, files) => {
  const assets = Array.from({ length: 600 }, (_, index) => [`assets/${index % 30}/${index}.txt`, `${index}`]);
  const { project } = await built({ ...files, ...Object.fromEntries(assets) });
  const builds = ['claude', 'codex', 'cursor', 'claude'].map((host) =>
    runCli(project.root, 'build', '--target', host),
  );
  expect((await Promise.all(builds)).map(({ code, stderr }) => [code, stderr])).toEqual(
    Array(4).fill([0, '']),
  );
  expect((await runCli(project.root, 'validate', '--artifact', 'artifact')).code).toBe(0);
  expect(readdirSync(project.root).filter((name) => name.startsWith('.'))).toEqual([]);
});

test.each(layouts)('an edit in %s is not dropped', async (_, files) => {
  const { project, build, output } = await built(files);
  project.write({ 'artifact/skills/jot/SKILL.md': 'My edit', ...skill('Two') });
  const before = snapshotOf(output);
  expect((await build()).diagnostics).toMatchObject([
    { code: 'AB4903', message: expect.stringContaining('skills/jot/SKILL.md') },
  ]);
  expect(snapshotOf(output)).toEqual(before);
  rmSync(project.path('artifact/skills/jot/SKILL.md'));
  expect((await build()).diagnostics).toEqual([]);
});

test('line ends that a checkout changed are no edit', async () => {
  const { project, build } = await built({});
  project.write({
    'artifact/skills/jot/SKILL.md': skill('One')[skillPath].replaceAll('\n', '\r\n'),
    ...skill('Two'),
  });
  expect((await build()).diagnostics).toEqual([]);
});

test.each(layouts)('a write that fails in %s leaves the last build', async (_, files) => {
  const { project, output } = await built(files);
  const before = snapshotOf(output);
  project.write({ ...skill('Two'), 'assets/large.txt': 'x'.repeat(2 ** 22) });
  const limited = ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', process.execPath, cliPath, 'build'];
  expect(spawnSync('sh', limited, { cwd: project.root, encoding: 'utf8' }).stderr).toContain('AB4900');
  expect(snapshotOf(output)).toEqual(before);
});

/** Has the process kill itself before its nth rename or removal in the project. */
const killer = `import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
let left = Number(process.env.STEP);
for (const name of ['renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (path.startsWith(process.cwd()) && --left === 0) process.kill(process.pid, 'SIGKILL');
    return real(path, ...rest);
  };
}
syncBuiltinESMExports();`;

test.each(layouts)('a build into %s that is killed at any step blocks no later one', async (_, files) => {
  const { project, build, output } = await built({ ...files, 'assets/gone.txt': '' });
  const scratch = testFolder();
  scratch.write({ 'killer.mjs': killer });
  cpSync(output, scratch.path('first'), { recursive: true });
  const first = snapshotOf(output);
  rmSync(project.path('assets'), { recursive: true });
  project.write(skill('Three'));
  await build();
  const third = snapshotOf(output);
  const left = [];
  for (let step = 1; ; step++) {
    rmSync(output, { recursive: true });
    cpSync(scratch.path('first'), output, { recursive: true });
    project.write(skill('Two'));
    const env = { PATH: process.env.PATH, STEP: String(step) };
    const args = ['--import', pathToFileURL(scratch.path('killer.mjs')).href, cliPath, 'build'];
    const { signal } = spawnSync(process.execPath, args, { cwd: project.root, env });
    left.push(existsSync(output) ? snapshotOf(output) : undefined);
    if (!signal) break;
    project.write(skill('Three'));
    expect((await build()).diagnostics).toEqual([]);
    expect(snapshotOf(output)).toEqual(third);
  }
  expect(left.length).toBeGreaterThan(3);
  if ('artifact/.git/HEAD' in files)
    return expect(readFileSync(project.path('artifact/.git/HEAD'), 'utf8')).toBe('Mine');
  // Between its two renames the folder is absent. It is never part old and part new.
  expect(left.filter((files) => !files)).toHaveLength(1);
  for (const files of left.filter(Boolean)) expect([first, left.at(-1)]).toContainEqual(files);
});
