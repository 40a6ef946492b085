import { expect, onTestFinished, test } from 'vitest';
import { configSource, testProject } from '../support/build.ts';
import { startCli } from '../support/cli.ts';
import { toolSource } from '../support/project.ts';

const tool = 'src/mcp/notes/tools/add.tsx';
const throwing = toolSource("() => { throw new Error('No room.'); }");

test('dev prints what the contract gate made of each build, and which one hosts keep', async () => {
  const project = testProject({
    'agent-bundle.config.ts': configSource('dev: { contracts: true }'),
    'fixtures/tool/notes/add/plain.json': '{"input":{}}',
    [tool]: throwing,
  });
  const { child, output, ended } = startCli(project.root, ['dev', '--port', '0']);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const printed = () => expect.poll(() => output.stderr);

  await printed().toMatch(/AB7211[\s\S]*No room\.[\s\S]*Gate failed for ep_\w+\. Hosts have no build yet\./);
  project.write({ [tool]: toolSource("() => 'Added.'") });
  await printed().toContain('Gate passed');
  project.write({ [tool]: throwing });
  await printed().toMatch(/Gate passed for (ep_\w+)\.[\s\S]*Gate failed for ep_\w+\. Hosts keep \1\./);
});
