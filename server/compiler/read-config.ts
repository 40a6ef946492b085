import type { Config } from '../../generated/types.ts';
import { Stage } from '../epochs/stage.ts';
import { workPath } from '../files/work-directory.ts';
import type { ChildPool } from '../processes/pool.ts';
import { ConfigLoader } from './config.ts';
import { Problems } from './problems.ts';
import { SourceTree } from './source/source-tree.ts';

/** The config alone, for the holder of the dev lock. Undefined when it has errors, which a build reports. */
export async function readConfig(root: string, pool: ChildPool): Promise<Config | undefined> {
  const scratch = new Stage(workPath(root, 'config'));
  // A server that was killed here has left its files.
  await scratch.discard();
  return new ConfigLoader(pool).load(new SourceTree(root), scratch, new Problems()).catch(() => undefined);
}
