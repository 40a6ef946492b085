import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openEvals } from '../../server/agents/evals/engine.ts';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { readArtifact } from '../../server/plugin/artifact/artifact.ts';
import { listLeaves } from '../../server/plugin/leaves/index.ts';
import { readJson, testFolder } from '../support/build.ts';
import { cliPath, runCli } from '../support/cli.ts';
import { repositoryRoot } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { node, releases } from './releases.ts';
import { thaw } from './samples.ts';

describe.each(releases)('what the release %s stored', (release) => {
  function open(name: string) {
    const folder = testFolder();
    const said = thaw(release, name, folder.root);
    mkdirSync(folder.path('notes/node_modules'), { recursive: true });
    symlinkSync(join(repositoryRoot, 'node_modules/zod'), folder.path('notes/node_modules/zod'));
    return { ...folder, said };
  }

  test('a manifest gives all that its plugin holds', () => {
    const { manifest } = readArtifact(open('manifest').path('notes/artifact'));
    expect(
      listLeaves(manifest)
        .map(({ key }) => key)
        .sort(),
    ).toEqual([
      'app:notes/board',
      'cli:add',
      'command:why',
      'event:tool/before',
      'script:hello',
      'server:docs',
      'server:notes',
      'skill:greet',
      'tool:notes/words',
    ]);
    expect(manifest.routes.state).toMatchObject({ id: 'notes', lifetime: 'workspace-durable' });
  });

  test('an artifact verifies, and a build replaces it', async () => {
    const { path } = open('installs');
    expect((await runCli(path('greeter'), 'validate', '--artifact', 'artifact')).code).toBe(0);
    expect((await buildArtifact({ root: path('greeter') })).diagnostics).toEqual([]);
  });

  test('fixtures pass, and still fail when the plugin breaks', async () => {
    const { path, write } = open('fixtures');
    const outcomes = async () => {
      const { results } = (await runCli(path('notes'), 'check', '--json')).json();
      return ['denied', 'saved', 'written'].map(
        (name) => results.find((each) => each.name.includes(name))?.status,
      );
    };
    expect(await outcomes()).toEqual(['passed', 'passed', 'passed']);
    const edit = (file: string, from: string, to: string) =>
      write({ [file]: readFileSync(path(file), 'utf8').replace(from, to) });
    edit('notes/src/events/tool/before.ts', "'rm'", "'mv'");
    edit('notes/src/mcp/notes/tools/words.tsx', '.length', '.length + 1');
    expect(await outcomes()).toEqual(['failed', 'passed', 'failed']);
  });

  test('state keeps its data and its keys, in the default folder, a chosen one and the dev server', async () => {
    const folder = open('state');
    await buildArtifact({ root: folder.path('notes') });
    const add = (text: string, env = {}) =>
      node(
        folder.path('notes'),
        { HOME: folder.path('home'), ...env },
        'artifact/bin/notes.mjs',
        'add',
        text,
      );
    const chosen = { AGENT_BUNDLE_STATE_ROOT: folder.path('chosen') };
    expect(add('one')).toMatchObject({ replayed: true, revision: 2 });
    expect(add('new')).toMatchObject({ revision: 3, state: { notes: ['one', 'two', 'new'] } });
    expect(add('three', chosen)).toMatchObject({ replayed: true, revision: 2 });
    expect(add('new', chosen)).toMatchObject({ revision: 3, state: { notes: ['three', 'four', 'new'] } });
    const server = await startServerProcess({ ...folder, root: folder.path('notes'), remove() {} });
    onTestFinished(server.close);
    const { json } = await runCli(
      folder.path('notes'),
      'invoke',
      'cli:add',
      '--input',
      '{"text":"new"}',
      '--json',
    );
    expect(json().invocation.result).toMatchObject({ revision: 3, state: { notes: ['five', 'six', 'new'] } });
  });

  test("Cursor's receipt says what to remove", () => {
    const { path } = open('installs');
    const args = [
      cliPath,
      'uninstall',
      'cursor',
      '--json',
      '--from',
      path('home/.cursor/plugins/local/copied'),
    ];
    expect(node(path('home'), { HOME: path('home') }, ...args, '--force')).toMatchObject({
      name: 'copied',
      version: '1.0.0',
    });
    expect(existsSync(path('home/.cursor/plugins/local/copied'))).toBe(false);
  });

  test('eval source, runs, jobs and versions read as they did', async () => {
    const { path, said } = open('evals');
    const evals = await openEvals({ root: path('greet') });
    expect(evals.cases()).toMatchObject({ cases: [{ id: 'greets' }, { id: 'judged' }], diagnostics: [] });
    expect(
      evals
        .runs()
        .runs.map(({ id }) => id)
        .sort(),
    ).toEqual(Object.keys(said.runs).sort());
    for (const [id, run] of Object.entries(said.runs)) expect(evals.run(id)).toMatchObject(run);
    for (const [id, job] of Object.entries(said.jobs)) {
      expect(evals.job(id)).toMatchObject(job);
      for (const file of job.execution.files)
        expect(evals.artifact(`${job.execution.id}/${file.path}`).content).toHaveLength(file.size);
    }
    for (const [id, version] of Object.entries(said.versions)) {
      const opened = evals.skills.get(id);
      expect(opened).toMatchObject(version);
      for (const file of version.files) expect(opened.read(file)).toHaveLength(file.size);
    }
    writeFileSync(path('greet/credentials.json'), '{"note":"rotated"}');
    await evals.skills.switchTo('first', { overwrite: true });
    expect(readFileSync(path('greet/SKILL.md'), 'utf8')).toContain('\nHi\n');
    expect(readJson(path('greet/credentials.json'))).toEqual({ note: 'rotated' });
  });
});
