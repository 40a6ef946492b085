import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { testFolder } from '../../support/build.ts';
import { runCli, startCli } from '../../support/cli.ts';
import { scratchProject } from '../../support/project.ts';
import { files } from './greeting-plugin.ts';

const project = scratchProject(files);
const from = project.path('artifact');
beforeAll(() => buildArtifact({ root: project.root, output: from }));
afterAll(project.remove);

test('doctor names what it did not look at', async () => {
  const plain = testFolder();
  plain.write({ '.claude-plugin/plugin.json': '{ broken' });
  const { stdout } = await runCli(plain.root, 'doctor');
  expect(stdout).toMatch(/Not checked:\n.*plugin.*validate/);
  expect(stdout).not.toContain('No problems.');

  const env = { HOME: testFolder().root };
  await startCli(project.root, ['install', 'cursor'], env).ended;
  const { unchecked } = (await startCli(project.root, ['doctor', '--json'], env).ended).json();
  expect(unchecked).toEqual([expect.stringContaining('present source'), expect.stringContaining('Cursor')]);
});
