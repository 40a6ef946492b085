import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from '../../client/index.ts';
import { cliPath } from '../support/cli.ts';
import { type Files, scratchFolder } from '../support/project.ts';
import { startDev } from './dev-server.ts';
import { benchEnv, measure, timed } from './measure.ts';

const skill = (n: number, description: string) =>
  `---\nname: skill-${n}\ndescription: "${description}"\n---\n${'Follow these steps.\n'.repeat(420)}`;

/** 6,001 files and 50 MB: 150 skills, each with 39 resources in three folders. */
function largePlugin() {
  const files: Files = { '.claude-plugin/plugin.json': '{"name":"large"}' };
  for (let n = 0; n < 150; n++) {
    files[`skills/skill-${n}/SKILL.md`] = skill(n, 'Use it when: asked.');
    for (let m = 0; m < 39; m++)
      files[`skills/skill-${n}/part-${m % 3}/${m}.md`] = `${n} ${m}\n`.padEnd(8350, 'Some reference.\n');
  }
  const plugin = scratchFolder();
  plugin.write(files);
  return plugin;
}

export async function* plainPlugin() {
  const plugin = largePlugin();
  yield await measure({ name: '`inspect` on 6,000 files', target: 15, runs: 7 }, () =>
    timed(() => {
      const { stdout } = spawnSync(process.execPath, [cliPath, 'inspect', '--json'], {
        cwd: plugin.root,
        env: benchEnv,
      });
      assert.equal(JSON.parse(String(stdout)).application.leaves.length, 150);
    }),
  );
  const dev = await startDev(plugin.root);
  const stop = new AbortController();
  try {
    const client = await connect(plugin);
    const { data } = await client.POST('/api/project/rebuild', { body: {} });
    const events = client.stream('/api/project/events', { signal: stop.signal });
    await delay(1000);
    // Enough runs that most of them also retire an old epoch.
    yield await measure(
      { name: 'Save to new epoch, 6,000 files', target: 6, runs: 13, pauseMs: 700 },
      async (run) => {
        const elapsed = await timed(async () => {
          plugin.write({ 'skills/skill-0/SKILL.md': skill(0, `Edit ${run}`) });
          for (;;) {
            const { data: event } = (await events.next()).value;
            if (event.type === 'artifact.available' && event.epochId !== data.status.artifact.activeEpoch.id)
              return;
          }
        });
        const { application } = (await client.GET('/api/application')).data;
        assert.equal(application.leaves[0].description, `Edit ${run}`);
        return elapsed;
      },
    );
  } finally {
    stop.abort();
    await dev.stop();
    plugin.remove();
  }
}
