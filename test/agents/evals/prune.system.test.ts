import { readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEvals } from '../../../server/agents/evals/engine.ts';
import { thaw } from '../../formats/samples.ts';
import { testFolder } from '../../support/build.ts';
import { runCli, startCli } from '../../support/cli.ts';
import { filesHolding, snapshotOf } from '../../support/files.ts';
import { agentsFile, greetFiles, openProject, refusal, skillFile } from './support.ts';

/** Reads each run, job and stored file, which throws if one is missing. */
function readAll(evals) {
  const { runs, diagnostics } = evals.runs();
  expect(diagnostics).toEqual([]);
  for (const { executionId } of runs.flatMap(({ id }) => evals.run(id).samples))
    for (const { ref } of evals.job(executionId).artifacts) evals.artifact(ref);
  for (const version of evals.versions().skills.map(({ id }) => evals.skills.get(id)))
    version.files.map(version.read);
  return runs.map(({ id }) => evals.run(id).samples.map(({ status }) => status));
}

test('the secrets that the first release stored go, and its runs and versions stay', async () => {
  const { root, path, write } = testFolder();
  thaw('e7e538c', 'evals', root);
  write({ 'greet/credentials.json': '{"note":"replaced since"}' });
  const evals = await openEvals({ root: path('greet') });
  const secrets = ['sample-ignored-file', 'sample-ignored-settings', 'sample-value-of-a-token-01'];
  const stored = () => secrets.filter((secret) => filesHolding(evals.runsDir, secret).length > 0);
  const prune = (...flags: string[]) =>
    startCli(path('greet'), ['eval', 'prune', ...flags], { SAMPLE_TOKEN: secrets[2] }).ended;
  const [verdicts, before] = [readAll(evals), snapshotOf(evals.runsDir)];
  expect(stored()).toEqual(secrets);

  const planned = (await prune('--dry-run', '--json')).json();
  expect(planned).toMatchObject({
    runs: [],
    files: ['v1:credentials.json', 'v2:credentials.json', 'eval-v1:.env'],
  });
  expect(snapshotOf(evals.runsDir)).toEqual(before);
  expect((await prune()).stdout).toContain('Removed 3 ignored files');
  expect(stored()).toEqual([]);
  expect(readAll(evals)).toEqual(verdicts);
  expect((await prune()).stdout).toContain('Nothing to remove');
});

test('old runs go with what only they need, and reused evidence stays', async () => {
  const { project, evals, run } = await openProject({
    ...greetFiles,
    ...agentsFile({ default: 'tail -n 1 "$SKILL_DIR/SKILL.md" | tr H J | tee "$OUTPUT_DIR/greeting.txt"' }),
  });
  const first = await run();
  project.write({ 'SKILL.md': skillFile('Hi') });
  const [second, third] = [await run(), await run()];
  expect((await evals.prune({ olderThanDays: 1 })).runs).toEqual([]);
  expect(filesHolding(evals.runsDir, 'Jello')).not.toEqual([]);
  expect((await evals.prune({ keep: 1 })).runs).toEqual([first.run.id, second.run.id]);
  expect(filesHolding(evals.runsDir, 'Jello')).toEqual([]);
  expect(readAll(evals)).toEqual([['failed']]);
  expect(evals.job(third.samples[0].executionId).runId).toBe(third.run.id);
  expect((await run()).samples).toMatchObject([{ reused: true }]);
  await evals.prune({ keep: 0, versions: ['v1', 'v2', 'eval-v1'] });
  expect(Object.keys(snapshotOf(evals.runsDir))).toEqual([
    '.gitignore',
    'evals/eval-v1.removed',
    'skills/v1.removed',
    'skills/v2.removed',
  ]);
  expect(evals.skills.save().id).toBe('v3');
});

test('a file that is ignored only later goes too, with a run that copied it', async () => {
  const { project, evals, run } = await openProject({ ...greetFiles, 'client.dat': 'kept-between-us' });
  const harmless = await run();
  project.write(agentsFile({ default: 'cp "$SKILL_DIR/client.dat" .' }));
  const copying = await run();
  project.write({ '.gitignore': '*.dat' });
  rmSync(project.path('client.dat'));
  expect(await evals.prune({})).toMatchObject({
    runsWithSecrets: [copying.run.id],
    files: ['v1:client.dat'],
  });
  expect(filesHolding(evals.runsDir, 'kept-between-us')).toEqual([]);
  expect(readdirSync(evals.runsDir)).toContain(harmless.run.id);
});

test('it is refused while a run is under way, and for a version that is not there', async () => {
  const { project, evals } = await openProject({ ...greetFiles, ...agentsFile({ default: 'sleep 60' }) });
  expect((await runCli(project.root, 'eval', 'prune', '--versions', 'v7')).stderr).toContain(
    'There is no version "v7"',
  );
  await evals.start({ kind: 'run' });
  expect(await refusal(() => evals.prune({ keep: 0 }))).toMatchObject({ code: 'AB9004' });
});

test("it takes nothing for a secret that is not one, and none of the user's own files", async () => {
  const { project, evals, run } = await openProject({
    ...greetFiles,
    '.gitignore': 'out',
    ...agentsFile({ default: 'echo https://api.example.com/v1 | tee "$OUTPUT_DIR/report.md"' }),
  });
  await run();
  project.write({
    '.env': 'API_URL=https://api.example.com/v1',
    'out/report.md': 'https://api.example.com/v1\n',
    '.agent-bundle/runs/grades/2024/notes.md': 'Mine',
  });
  const before = snapshotOf(evals.runsDir);
  await evals.prune({});
  expect(snapshotOf(evals.runsDir)).toEqual(before);
});

test("it gives no all-clear while a version's source holds a credential", async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'conf.sh': 'KEY=w4Hn72KsPq' });
  evals.skills.save();
  rmSync(project.path('conf.sh'));
  const { code, stdout } = await startCli(project.root, ['eval', 'prune'], { DEPLOY_TOKEN: 'w4Hn72KsPq' })
    .ended;
  expect([code, stdout]).toEqual([1, expect.stringContaining('v1:conf.sh')]);
});
