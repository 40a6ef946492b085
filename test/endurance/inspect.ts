import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readArtifact } from '../../server/plugin/artifact/artifact.ts';
import { alteredFiles, listInstall } from '../../server/plugin/artifact/folder.ts';
import { verifyArtifact } from '../../server/ship/installs/integrity.ts';
import { namesIn } from './system.ts';

/** Every folder that goes by an epoch's name holds exactly what its manifest lists. */
export function assertWholeEpochs(root: string) {
  const folder = join(root, '.agent-bundle/epochs');
  for (const name of namesIn(folder).filter((each) => each.startsWith('ep_')))
    assert.deepEqual(verifyArtifact(readArtifact(join(folder, name))), [], `${name} is not whole.`);
}

/** The temporary file of an atomic write, which nothing reads. */
const unfinishedWrite = /\.(json|lock)\.\d+$/;

/** What a cut-off write has left: stages, temporary copies and a second install. */
export function leftovers(root: string, env: NodeJS.ProcessEnv) {
  const strays = (folder: string, expected: RegExp) =>
    namesIn(folder).flatMap((name) =>
      expected.test(name) || unfinishedWrite.test(name) ? [] : join(folder, name),
    );
  const [work, cursor] = [join(root, '.agent-bundle'), join(env.HOME, '.cursor')];
  return [
    ...strays(
      work,
      /^(\.gitignore|dev\.lock|[\w-]+\.json|epochs|pool|dev|state|runs|captures|running-hooks)$/,
    ),
    ...namesIn(join(work, 'running-hooks')).map((name) => join(work, 'running-hooks', name)),
    ...strays(join(work, 'epochs'), /^ep_/),
    ...strays(join(work, 'dev'), /^\w+(\.json)?$/),
    ...strays(join(cursor, 'plugins'), /^local$/),
    ...strays(join(cursor, 'plugins/local'), /^notes$/),
    ...strays(join(cursor, 'agent-bundle/receipts'), /^notes\.json$/),
    ...strays(env.TMPDIR, /^(?!agent-bundle-)/),
  ];
}

/** Each install has the skills of this epoch, and no others. */
export function assertInstalled(root: string, epochId: string, installs: readonly string[]) {
  const isSkill = (path: string) => path.startsWith('skills/');
  const { files } = readArtifact(join(root, '.agent-bundle/epochs', epochId)).manifest;
  const skills = files.filter(({ path }) => isSkill(path));
  for (const install of installs) {
    assert.ok(existsSync(install), `${install} is missing.`);
    assert.deepEqual(alteredFiles(install, skills), [], `${install} is stale.`);
    assert.equal(
      [...listInstall(install).keys()].filter(isSkill).length,
      skills.length,
      `${install} has extras.`,
    );
  }
}
