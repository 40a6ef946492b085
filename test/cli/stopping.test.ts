import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { isAlive } from '../base/processes/support.ts';
import { testFolder, testProject } from '../support/build.ts';
import { startCli } from '../support/cli.ts';
import { toolSource } from '../support/project.ts';

const tool = 'src/mcp/notes/tools/add.tsx';
const says = (word: string) => ({ [tool]: toolSource(`() => <Agent.Text>${word}</Agent.Text>`) });

function start(root: string, args: string[], env = {}) {
  const cli = startCli(root, args, env);
  onTestFinished(async () => void (cli.child.kill('SIGKILL') && (await cli.ended)));
  return cli;
}

async function installedInCursor() {
  const [home, project] = [testFolder(), testProject(says('One'))];
  home.write({ '.cursor/.keep': '' });
  const env = { HOME: home.root, USERPROFILE: home.root };
  const dev = start(project.root, ['dev', '--port', '0', '--install-host', 'cursor'], env);
  await expect.poll(() => dev.output.stderr).toContain('Synced');
  const paths = [home.path('.cursor/plugins/local/notes'), project.path('.agent-bundle/dev.lock')];
  const left = () => paths.filter(existsSync);
  expect(left()).toEqual(paths);
  return { dev, project, env, left };
}

test.each(['SIGINT', 'SIGHUP'] as const)('dev tidies up when %s comes in a burst', async (signal) => {
  const { dev, left } = await installedInCursor();
  const until = performance.now() + 200;
  do {
    dev.child.kill(signal);
    await delay(2);
  } while (performance.now() < until);
  await dev.ended;
  expect(left()).toEqual([]);
});

test('dev goes on, and tidies up, when nobody reads its output', async () => {
  const { dev, project, left } = await installedInCursor();
  const record = () => readFileSync(project.path('.agent-bundle/dev/cursor.json'), 'utf8');
  dev.child.stdout.destroy();
  dev.child.stderr.destroy();
  for (const word of ['Two', 'Three']) {
    const before = record();
    project.write(says(word));
    await expect.poll(record).not.toBe(before);
  }
  dev.child.kill('SIGINT');
  expect([(await dev.ended).code, left()]).toEqual([0, []]);
});

test('a plain dev removes the install of one that was killed', async () => {
  const { dev, project, env, left } = await installedInCursor();
  dev.child.kill('SIGKILL');
  await dev.ended;
  expect(left()).toHaveLength(2);
  start(project.root, ['dev', '--port', '0'], env);
  await expect.poll(left).toEqual([project.path('.agent-bundle/dev.lock')]);
});

/** It notes its process, and whether it was asked to end, which a child that ran out of time is not. */
const hang = `import * as fs from 'node:fs';
process.on('SIGTERM', () => { fs.writeFileSync('asked', ''); process.exit(); });
fs.writeFileSync('pid', String(process.pid));
await new Promise((resolve) => setTimeout(resolve, 1e6));
`;
const hangs = {
  config: { 'agent-bundle.config.ts': `${hang}export default { plugin: { name: 'notes' } };` },
  tool: { [tool]: hang + says('One')[tool] },
};

test.each([
  ['dev --port 0', 'config', 0],
  ['dev --port 0', 'tool', 0],
  ['invoke tool:notes/add', 'tool', 130],
  ['check', 'tool', 130],
  ['validate --run', 'tool', 130],
  ['serve-app notes/board', 'tool', 130],
])('%s does not wait for a %s that never loads, and exits %i', async (line, what, exitCode) => {
  const project = testProject(hangs[what]);
  const cli = start(project.root, line.split(' '));
  const pid = () => Number(readFileSync(project.path('pid'), 'utf8'));
  await expect.poll(pid).toBeGreaterThan(0);
  cli.child.kill('SIGINT');
  const { code, stdout, stderr } = await cli.ended;
  expect([code, stderr, existsSync(project.path('asked'))]).toEqual([exitCode, '', true]);
  expect(stdout.includes('Workbench')).toBe(line.startsWith('dev') && what === 'tool');
  expect(isAlive(pid())).toBe(false);
});
