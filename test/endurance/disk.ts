import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject } from '../support/project.ts';
import { endOf, evalFiles, finishRun, startRun } from './evals.ts';
import { assertInstalled, assertWholeEpochs, leftovers } from './inspect.ts';
import { hookFile, skillPages, stateFiles, versionTool } from './plugin.ts';
import type { Scenario } from './scenario.ts';
import { spawnDev, startDev } from './server.ts';

const blockBytes = 4096;
const filesOf = (version: string) => ({ ...skillPages(version, 3), ...versionTool(version) });

/** Takes all but `blocks` of the disk that `filler` is on. */
function leaveFree(filler: string, blocks: number) {
  writeFileSync(filler, '');
  const { bavail, bsize } = statfsSync(filler);
  writeFileSync(filler, Buffer.alloc(bavail * bsize - blocks * blockBytes, 1));
}

function assertNamesCause(what: string, diagnostics: readonly { code: string; message: string }[]) {
  assert.ok(
    diagnostics.some(({ code, message }) => code !== 'AB8007' && /ENOSPC/.test(message)),
    `${what} does not say that the disk is full: ${JSON.stringify(diagnostics)}`,
  );
  return diagnostics[0].code;
}

/** Runs as root of a mount namespace of its own: see main.ts. */
export const disk: Scenario = async ({ scaled, env, defer, report, progress }) => {
  const project = scratchProject({ ...hookFile, ...stateFiles, ...evalFiles, ...filesOf('v0') });
  defer(project.remove);
  const { root } = project;
  // The source stays on a disk with room, so that it can still be saved.
  const work = project.path('.agent-bundle');
  mkdirSync(work);
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', work]);
  defer(() => void execFileSync('umount', ['--lazy', work]));
  const filler = join(work, 'filler.json');
  const installs = [join(env.HOME, '.cursor/plugins/local/notes')];
  const outcomes = new Map<string, number>();
  const count = (outcome: string) => outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  const notes: string[] = [];
  let dev = await startDev(root, env, ['cursor']);
  await dev.synced();

  async function rebuild() {
    await dev.client.POST('/api/project/rebuild', { body: {} });
    return dev.reach('the build ends', async () => {
      const status = await dev.status();
      return status.build.state !== 'building' && status;
    });
  }

  async function assertRecovered(version: string) {
    rmSync(filler);
    await rebuild();
    assertInstalled(root, await dev.synced(), installs);
    assert.deepEqual(await dev.call('version'), { version });
    const state = await dev.call('note');
    assert.deepEqual(
      notes.filter((note) => !state.notes.includes(note)),
      [],
      'State was lost.',
    );
    await dev.fireInstalledHook();
    assertWholeEpochs(root);
    assert.equal(readFileSync(join(work, '.gitignore'), 'utf8'), '*\n');
    await dev
      .reach('nothing is left over', () => leftovers(root, env).length === 0)
      .catch(() => assert.deepEqual(leftovers(root, env), []));
  }

  async function saveOnFullDisk(version: string, blocks: number) {
    leaveFree(filler, blocks);
    const earlier = await dev.call('version');
    project.write(filesOf(version));
    const { build, artifact } = await rebuild();
    if (build.state === 'failed') {
      count(`build: ${assertNamesCause('The build', build.lastAttempt.diagnostics)}`);
      const { diagnostics } = await dev.invoke({ routeId: 'tool:notes/version', input: {} });
      assert.equal(assertNamesCause('The refusal', diagnostics), 'AB8257');
      const old = await dev.call('version', {}, { lastGood: true });
      assert.deepEqual(old, earlier, 'The last good build no longer runs.');
      return;
    }
    for await (const { data } of dev.client.stream('/api/project/events')) {
      if (data.type !== 'dev.host.sync' || data.epochId !== artifact.activeEpoch.id) continue;
      const { state, diagnostics } = data.payload;
      count(
        state === 'synced' ? 'build and sync: done' : `sync: ${assertNamesCause('The sync', diagnostics)}`,
      );
      return;
    }
  }

  async function writeStateOnFullDisk(text: string, blocks: number) {
    leaveFree(filler, blocks);
    const invocation = await dev.invoke({ routeId: 'tool:notes/note', input: { text }, lastGood: true });
    if (invocation.result?.notes?.includes(text)) notes.push(text);
    else assert.match(JSON.stringify(invocation), /ENOSPC/);
    count(notes.includes(text) ? 'state: written' : 'state: refused');
  }

  async function evalOnFullDisk(blocks: number) {
    leaveFree(filler, blocks);
    const { data, error } = await startRun(dev);
    if (error) return void count(`eval: ${assertNamesCause('The refusal', [error.diagnostic])}`);
    const { run } = await endOf(dev, data.run.id);
    count(`eval: ${run.diagnostic?.code ?? run.status}`);
    return run.id;
  }

  const steps = scaled(16, 3);
  for (let step = 0; step < steps; step++) {
    // From no room at all to enough for everything, so that each write in turn is the one that fails.
    const blocks = Math.round(60 * (step / (steps - 1)) ** 1.5);
    progress(`${step + 1} of ${steps}: ${blocks} blocks free`);
    await saveOnFullDisk(`v${step + 1}`, blocks);
    await writeStateOnFullDisk(`note ${step}`, Math.floor(blocks / 4));
    const runId = await evalOnFullDisk(Math.floor(blocks / 2));
    await assertRecovered(`v${step + 1}`);
    if (runId) await finishRun(dev, runId);
    assert.deepEqual((await dev.client.GET('/api/evals/runs')).data.diagnostics, [], 'A run is damaged.');
  }

  progress('stop and start with no room');
  leaveFree(filler, 0);
  await dev.stop();
  leaveFree(filler, 0);
  const refused = spawnDev(root, env, ['cursor']);
  assert.equal(await refused.ended, 1);
  assert.match(refused.output.stderr, /AB\d{4}.*ENOSPC/);
  count(`start: ${/AB\d{4}/.exec(refused.output.stderr)[0]}`);
  writeFileSync(filler, '');
  dev = await startDev(root, env, ['cursor']);
  await assertRecovered(`v${steps}`);
  await dev.stop();
  for (const [outcome, times] of [...outcomes].sort()) report(`${outcome}, ${times} times`);
};
