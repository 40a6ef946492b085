import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createTeardown } from '../../server/base/async.ts';
import { isolatedEnvironment } from '../support/server.ts';
import { branchSwitch } from './branches.ts';
import { deletion } from './deletion.ts';
import { disk } from './disk.ts';
import { kill } from './kill.ts';
import { killServers } from './server.ts';
import { soak } from './soak.ts';

const scenarios = { soak, kill, disk, deletion, branches: branchSwitch };
const ownNamespace = ['--map-root-user', '--mount'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    unshared: { type: 'boolean' },
  },
});
const [scale, seed] = [Number(values.scale), Number(values.seed)];
const unknown = positionals.filter((name) => !Object.hasOwn(scenarios, name));
if (unknown.length > 0 || !(scale > 0) || !Number.isInteger(seed)) {
  console.error(
    `Usage: npm run endurance -- [${Object.keys(scenarios).join(' | ')}]... [--scale 0.1] [--seed 7]`,
  );
  process.exit(2);
}

/** Runs a scenario again in a mount namespace of its own, so that its mounts reach nobody else and end with it. */
function runUnshared(name: string) {
  const trial = spawnSync('unshare', [...ownNamespace, 'true'], { encoding: 'utf8' });
  if (trial.status !== 0) {
    console.log(
      `${name} NOT RUN: \`unshare\` gives no mount namespace here. ${trial.error?.message ?? trial.stderr}`,
    );
    return false;
  }
  const self = [process.execPath, ...process.execArgv, process.argv[1]];
  const args = [name, '--unshared', `--scale=${scale}`, `--seed=${seed}`];
  return spawnSync('unshare', [...ownNamespace, ...self, ...args], { stdio: 'inherit' }).status === 0;
}

for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
  if (name === 'disk' && !values.unshared) {
    if (!runUnshared(name)) process.exitCode = 1;
    continue;
  }
  const { defer, close } = createTeardown();
  const { home, env } = isolatedEnvironment();
  defer(home.remove);
  mkdirSync(home.path('tmp'));
  console.log(`${name} (scale ${scale}, seed ${seed})`);
  try {
    await scenarios[name]({
      scaled: (count, least) => Math.max(least, Math.round(count * scale)),
      seed,
      env: { ...env, TMPDIR: home.path('tmp') },
      defer,
      report: (line) => console.log(`  ${line}`),
      progress: (line) => console.error(`    ${line}`),
    });
    console.log(`${name} holds\n`);
  } catch (error) {
    console.log(`${name} FAILED:`, error, '\n');
    process.exitCode = 1;
  }
  await killServers();
  await close();
}
