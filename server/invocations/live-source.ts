import PQueue from 'p-queue';
import { type Builder, openBuilder } from '../compiler/builder.ts';
import type { Compilation } from '../compiler/compiler.ts';
import type { Stage } from '../epochs/stage.ts';
import type { ChildPool } from '../processes/pool.ts';

/** Compiles the project's source as it is now. It publishes nothing. */
export type CompileLive = (stage: Stage) => Promise<Compilation>;

/** Keeps one compiler, so that a later compilation costs only what has changed. */
export function liveCompiler(root: string, pool: ChildPool, plugin?: string): CompileLive {
  const turns = new PQueue({ concurrency: 1 });
  let builder: Builder | undefined;
  return (stage) =>
    turns.add(async () => {
      builder ??= await openBuilder({ root, pool, plugin });
      return builder.compile(stage);
    });
}
