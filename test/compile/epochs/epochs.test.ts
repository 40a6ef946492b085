import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { openProject } from '../../../server/compile/epochs/project.ts';
import { createChildPool } from '../../../server/compile/pool/pool.ts';
import { testProject } from '../../support/build.ts';
import { type Files, toolSource } from '../../support/project.ts';

const tool = 'src/mcp/notes/tools/add.ts';
const described = (description: string) => toolSource("() => 'ok'", `description: '${description}'`);

async function watched(files: Files = { [tool]: described('first') }) {
  const source = testProject(files);
  const events = [];
  const pool = createChildPool({ directory: source.path('.agent-bundle/pool') });
  const reporter = { event: (event) => events.push(event), trace() {}, log() {} };
  const project = openProject({ root: source.root, pool, reporter, watch: true });
  onTestFinished(() => project.close().finally(pool.close));
  await project.settled();
  const descriptions = () => project.application().leaves.flatMap(({ description }) => description ?? []);
  return {
    source,
    project,
    events,
    descriptions,
    async save(description: string) {
      source.write({ [tool]: described(description) });
      await expect.poll(descriptions).toEqual([description]);
    },
  };
}

test('a failed build keeps the last good epoch and says where the fault is; the next good one clears it', async () => {
  const { source, project, events, save, descriptions } = await watched();
  const good = project.status().artifact.activeEpoch?.id;
  source.write({ [tool]: '// one\nconst two = ;\n' });
  await expect.poll(() => project.status().source.diagnostics[0]?.code).toBe('AB4700');
  await project.settled();

  expect(project.status()).toMatchObject({
    build: { state: 'failed' },
    artifact: { state: 'stale', activeEpoch: { id: good } },
    source: {
      state: 'invalid',
      diagnostics: [
        { sourcePath: tool, line: 2, column: 13, frame: expect.stringContaining('> 2 | const two = ;') },
      ],
    },
  });
  expect([project.application().state, descriptions()]).toEqual(['stale', ['first']]);
  expect(events.filter(({ type }) => type === 'artifact.available')).toHaveLength(1);

  await save('second');
  expect(project.application()).toMatchObject({ state: 'fresh', diagnostics: [] });
});

test('an edit during a build is built next', async () => {
  const { source, descriptions } = await watched();
  // The compiler loads this module, so the edit that it makes falls inside the build that read it.
  const edit = `import { writeFileSync } from 'node:fs';
writeFileSync(${JSON.stringify(tool)}, ${JSON.stringify(described('during'))});`;
  source.write({ [tool]: `${edit}\n${described('before')}` });
  await expect.poll(descriptions).toEqual(['during']);
});

test('the last of many quick saves of one size wins, and equals a clean build', async () => {
  const { source, project, descriptions } = await watched();
  for (let count = 10; count <= 60; count++) {
    source.write({ [tool]: described(`v${count}`) });
    await new Promise((resolve) => setTimeout(resolve, count % 7));
  }
  await expect.poll(descriptions).toEqual(['v60']);
  expect(project.lease()?.manifestDigest).toBe((await compileProject(source)).plugin?.manifestDigest);
});

test('new, replaced and removed folders are followed', async () => {
  const { source, save, descriptions } = await watched({});
  await save('new');
  renameSync(source.path('src'), source.path('old'));
  await save('replaced');
  await save('edited');
  rmSync(source.path('src/mcp'), { recursive: true });
  await expect.poll(descriptions).toEqual([]);
  await save('back');
  await save('again');
});

test('an import outside src, once created, is followed, and so is the config', async () => {
  const { source, project, descriptions } = await watched({
    [tool]: `import { text } from '../../../../shared/text.ts';\n${toolSource("() => ''", 'description: text')}`,
  });
  expect(project.application().state).toBe('unavailable');
  for (const text of ['made', 'changed']) {
    source.write({ 'shared/text.ts': `export const text = '${text}';` });
    await expect.poll(descriptions).toEqual([text]);
  }
  source.write({ 'agent-bundle.config.ts': "export default { plugin: { name: 'renamed' } };" });
  await expect.poll(() => project.status().name).toBe('renamed');
});

test('a build that changes nothing keeps the epoch, and loads no route again', async () => {
  const counting = `import { appendFileSync } from 'node:fs';\nappendFileSync('loads', 'x');\n${toolSource("() => ''")}`;
  const { source, project, save } = await watched({
    [tool]: described('first'),
    'src/mcp/notes/tools/other.ts': counting,
  });
  const before = project.status().artifact.activeEpoch?.id;
  expect((await project.rebuild()).artifact.activeEpoch?.id).toBe(before);
  await save('second');
  expect(readFileSync(source.path('loads'), 'utf8')).toBe('x');
});

test('the newest five epochs stay, and a leased one until it is released', async () => {
  const { source, project, save } = await watched();
  const lease = project.lease();
  const epochs = () => readdirSync(source.path('.agent-bundle/epochs'));
  for (let count = 0; count < 7; count++) await save(`v${count}`);
  await expect.poll(epochs).toHaveLength(6);
  expect(existsSync(join(lease.root, 'mcp/notes.mjs'))).toBe(true);

  lease.release();
  lease.release();
  await expect.poll(epochs).toHaveLength(5);
  expect([existsSync(lease.root), project.lease(lease.epoch.id)]).toEqual([false, undefined]);
});

test('epochs share unchanged files read-only, but not one that a plugin has touched', async () => {
  const { project, save } = await watched();
  const first = project.lease().root;
  chmodSync(join(first, '.mcp.json'), 0o644);
  writeFileSync(join(first, '.mcp.json'), 'spoiled');
  await save('second');
  const second = project.lease().root;

  const shared = statSync(join(second, 'packages/zod.mjs'));
  expect(shared.mode & 0o222).toBe(0);
  expect(shared.ino).toBe(statSync(join(first, 'packages/zod.mjs')).ino);
  expect(readFileSync(join(second, '.mcp.json'), 'utf8')).toContain('mcpServers');
});

test('a rebuild restores a deleted work folder', async () => {
  const { source, project } = await watched();
  rmSync(source.path('.agent-bundle'), { recursive: true, maxRetries: 5 });
  expect((await project.rebuild()).build.state).toBe('idle');
  expect(existsSync(join(project.lease().root, 'packages/zod.mjs'))).toBe(true);
  expect(statSync(source.path('.agent-bundle')).mode & 0o077).toBe(0);
});
