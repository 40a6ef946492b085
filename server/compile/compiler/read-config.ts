import type { Config } from '../../../generated/types.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { SourceTree } from '../../base/source/source-tree.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import type { ChildPool } from '../pool/pool.ts';
import { ConfigLoader } from './config.ts';

/** The config alone, for the holder of the dev lock. Undefined when it has errors, which a build reports. */
export async function readConfig(root: string, pool: ChildPool): Promise<Config | undefined> {
  const scratch = new Stage(workPath(root, 'config'));
  // A server that was killed here has left its files.
  await scratch.discard();
  return new ConfigLoader(pool).load(new SourceTree(root), scratch, new Problems()).catch(() => undefined);
}
