import { expect, test } from 'vitest';
import { cliProject } from './cli-support.ts';
import { agentsFile, greetFiles } from './support.ts';

test("what the eval commands print makes no new version when it is kept in the project, and a skill's own log does", async () => {
  const { cli, json, write } = cliProject({
    ...greetFiles,
    ...agentsFile({ default: 'true', editor: 'true' }),
    // As the shell leaves them before a command starts.
    'shard-1.log': '',
    'reports/run.json': '',
  });
  const ran = await cli('eval run --grade --versions none,current');
  const commands = ['eval show', 'eval results', 'eval compare latest', 'skill improve'];
  const printed = await Promise.all(commands.flatMap((words) => [cli(words), cli(words, '--json')]));
  write({
    'shard-1.log': ran.stderr + ran.stdout,
    'reports/run.json': printed[1].stdout,
    'scores.txt': ran.stdout,
    ...Object.fromEntries(printed.map(({ stdout }, index) => [`reports/${index}.out`, stdout])),
  });
  const current = async () => (await json('skill show')).version.files.map(({ path }) => path);
  expect(await current()).toEqual(['SKILL.md']);
  write({ 'examples/error.log': 'run_1 failed: no space' });
  expect(await current()).toEqual(['SKILL.md', 'examples/error.log']);
});
