import PQueue from 'p-queue';
import { openBuilder } from '../../compile/epochs/builder.ts';
import type { ChildPool } from '../../compile/pool/pool.ts';
import type { Builder, BuilderOptions, Compilation } from '../../compile/types.ts';
import type { Stage } from '../../plugin/artifact/stage.ts';

/** Compiles the project's source as it is now. It publishes nothing. */
export type CompileLive = (stage: Stage) => Promise<Compilation>;

/** Which plugin of the folder to build, and for which targets in place of its own. */
export type BuildChoice = Pick<BuilderOptions, 'plugin' | 'targets'>;

/** Keeps one compiler, so that a later compilation costs only what has changed. */
export function liveCompiler(root: string, pool: ChildPool, choice: BuildChoice = {}): CompileLive {
  const turns = new PQueue({ concurrency: 1 });
  let builder: Builder | undefined;
  return (stage) =>
    turns.add(async () => {
      builder ??= await openBuilder({ root, pool, plugin: choice.plugin, targets: choice.targets });
      return builder.compile(stage);
    });
}
