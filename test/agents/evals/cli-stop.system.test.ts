import { existsSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspacesFolder } from '../../../server/agents/evals/run/workspaces.ts';
import { startCli } from '../../support/cli.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, greetFiles } from './support.ts';

/** A run of four samples that stands still at the third, until `release`. */
async function heldRun(command = 'eval run --grade') {
  const outside = cliProject({ log: '' });
  const wait = `while [ $SAMPLE_INDEX = 3 ] && [ ! -e '${outside.path('go')}' ]; do sleep 0.05; done`;
  const work = `echo Hello > "$OUTPUT_DIR/greeting.txt"; echo $SAMPLE_INDEX >> '${outside.path('log')}'`;
  const project = cliProject({ ...greetFiles, ...agentsFile({ default: `${wait}; ${work}` }) });
  const start = async (words: string) => {
    const started = startCli(project.root, words.split(' '));
    onTestFinished(() => void started.child.kill('SIGKILL'));
    await vi.waitFor(() => expect(started.output.stderr).toContain('greets #2'), { timeout: 30_000 });
    return started;
  };
  const run = await start(`${command} -n 4 --concurrency 1`);
  const [id] = run.output.stderr.match(/run_\w+/) ?? [];
  return {
    ...project,
    start,
    run,
    id,
    release: () => outside.write({ go: '' }),
    done: () => outside.read('log'),
  };
}

test('a killed run keeps its finished samples, shows as interrupted, and a retry does the rest', async () => {
  const { cli, json, run, id, release, done } = await heldRun();
  expect(existsSync(workspacesFolder(id))).toBe(true);
  run.child.kill('SIGKILL');
  await run.ended;
  await vi.waitFor(() => expect(existsSync(workspacesFolder(id))).toBe(false), { timeout: 30_000 });
  expect((await cli(`eval show ${id}:greeting.txt --reporter junit`)).stderr).toContain('is not one');
  const shown = await cli(`eval show ${id}`);
  expect(shown.stdout).toContain(`${id} interrupted: 2/4 samples, 2 passed`);
  expect(shown.stderr).toContain(`agent-bundle retry ${id}`);
  release();
  expect((await json(`retry ${id}`)).run).toMatchObject({
    status: 'completed',
    retryOf: id,
    progress: { passed: 4, reused: 2 },
  });
  expect(done()).toBe('1\n2\n3\n4\n');
});

test('other terminals watch a run, leave it, and cancel it', async () => {
  const { cli, start, run, id } = await heldRun();
  const [leaver, watcher] = await Promise.all([start(`watch ${id}`), start('watch --json')]);
  leaver.child.kill('SIGINT');
  expect(await leaver.ended).toMatchObject({ code: 130, stdout: expect.stringContaining(`${id} running`) });
  expect(await cli(`cancel ${id}`)).toMatchObject({
    code: 0,
    stdout: `${id} cancelled: 2/4 samples, 2 passed\n`,
  });
  expect((await watcher.ended).json().run.status).toBe('cancelled');
  expect((await run.ended).code).toBe(1);
});

test('Ctrl-C cancels the run', async () => {
  const { run, id } = await heldRun();
  run.child.kill('SIGINT');
  expect(await run.ended).toMatchObject({
    code: 130,
    stdout: expect.stringContaining(`${id} cancelled: 2/4`),
  });
});

test('Ctrl-C in the first run of an improvement exits as an interruption', async () => {
  const { run } = await heldRun('skill improve');
  run.child.kill('SIGINT');
  expect((await run.ended).code).toBe(130);
});
