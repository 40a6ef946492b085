import PQueue from 'p-queue';
import type { Compilation, Compiler } from '../compiler/compiler.ts';
import type { Stage } from '../epochs/stage.ts';
import type { ChildPool } from '../processes/pool.ts';

/** Compiles the project's source as it is now. It publishes nothing. */
export type CompileLive = (stage: Stage) => Promise<Compilation>;

/** Keeps one compiler, so that a later compilation costs only what has changed. */
export function liveCompiler(root: string, pool: ChildPool): CompileLive {
  const turns = new PQueue({ concurrency: 1 });
  let compiler: Compiler | undefined;
  return (stage) =>
    turns.add(async () => {
      compiler ??= new (await import('../compiler/compiler.ts')).Compiler({ root, pool });
      return compiler.compile(stage);
    });
}
