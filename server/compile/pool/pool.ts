import type { ChildRoot, ProcessResult } from '../../base/processes/types.ts';
import type { EmittedFile } from '../../plugin/artifact/emitted-file.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import { type ChildJob, ownPath, type PooledChild, removeLeftovers, startChild } from './pooled-child.ts';
import { isPreloadable, isWorker } from './preload.ts';

/** Runs each task in a fresh process, started ahead of time where it can be. */
export interface ChildPool {
  /** Has the waiting children, now and from now on, load this root's framework and schema libraries. */
  warm(root: ChildRoot): void;
  /** The same for the first build, while it still runs. Its folder is about to be renamed, so they load a copy. */
  warmAhead(files: readonly EmittedFile[]): void;
  run<Input, Message>(job: ChildJob<Input, Message>): Promise<ProcessResult>;
  /** Kills every child, and resolves when they are gone. */
  close(): Promise<void>;
}

export interface ChildPoolOptions {
  /** Where each child keeps its link to the root that it runs, and the pool its copy. */
  readonly directory: string;
  /** How many warm processes wait. A save takes two: one reads the schema and one runs the route. */
  readonly size?: number;
  /** The environment that children start with. The default is this process's. */
  readonly inherited?: NodeJS.ProcessEnv;
}

/** Starting Node takes a core, so a new child lets a quick run end first. No run is quick before the pool is warm. */
const refillDelayMs = 75;

function preloadable({ root, files }: ChildRoot): ChildRoot {
  return {
    root,
    files: files.filter(({ path }) => isPreloadable(path)).map(({ path, sha256 }) => ({ path, sha256 })),
  };
}

/** Whether all that the child has loaded is the same bytes in `root`. */
function suits(child: PooledChild, { files }: ChildRoot): boolean {
  return [...child.preloaded].every(
    ([path, sha256]) => isWorker(path) || files.some((file) => file.path === path && file.sha256 === sha256),
  );
}

/** The same pool, whose runs also end when this signal aborts. */
export function untilAborted(pool: ChildPool, signal: AbortSignal | undefined): ChildPool {
  if (!signal) return pool;
  return {
    ...pool,
    run: (job) => pool.run({ ...job, signal: job.signal ? AbortSignal.any([job.signal, signal]) : signal }),
  };
}

export function createChildPool({ directory, size = 2, inherited }: ChildPoolOptions): ChildPool {
  const children = new Set<PooledChild>();
  const waiting = new Set<PooledChild>();
  const swept = removeLeftovers(directory);
  let warmRoot: ChildRoot | undefined;
  let copy: Stage | undefined;
  let refillTimer: NodeJS.Timeout | undefined;
  let deathsInARow = 0;
  let closed = false;

  function start(): PooledChild {
    if (closed) throw new Error('The child pool is closed.');
    const child = startChild(directory, inherited);
    children.add(child);
    void child.gone.then(() => children.delete(child));
    return child;
  }

  function addWaiting(): void {
    const child = start();
    waiting.add(child);
    if (warmRoot) child.preload(warmRoot);
    void child.gone.then(() => {
      // A child with nothing loaded that dies is replaced only by the next run, or a broken Node would loop.
      if (!waiting.delete(child) || child.preloaded.size === 0) return;
      // When their replacements die too, the root has gone or does not load. Do not try it again.
      if (++deathsInARow > size) warmRoot = undefined;
      refillSoon();
    });
  }

  function refill(count = size): void {
    try {
      while (!closed && waiting.size < count) addWaiting();
    } catch {
      // Warm processes only save time. The next run starts its own child, and reports why it cannot.
    }
  }

  function refillSoon(delayMs = warmRoot ? refillDelayMs : 0): void {
    if (closed || waiting.size >= size) return;
    refillTimer ??= setTimeout(() => {
      refillTimer = undefined;
      refill();
    }, delayMs);
  }

  function takeWarmest(root: ChildRoot): PooledChild | undefined {
    const wanted = preloadable(root);
    const [warmest] = [...waiting]
      .filter((child) => suits(child, wanted))
      .sort((a, b) => b.preloaded.size - a.preloaded.size);
    if (warmest) waiting.delete(warmest);
    refillSoon();
    return warmest;
  }

  /** Calls off a refill that is due, since the waiting children need the core to load. */
  function warmWaiting(root: ChildRoot): void {
    warmRoot = preloadable(root);
    deathsInARow = 0;
    for (const child of waiting) {
      if (suits(child, warmRoot)) {
        child.preload(warmRoot);
      } else {
        waiting.delete(child);
        child.kill();
      }
    }
    clearTimeout(refillTimer);
    refillTimer = undefined;
  }

  // One at a time, since the pool's owner needs a core to load the compiler.
  refill(Math.min(size, 1));
  refillSoon(refillDelayMs);
  return {
    warm(root) {
      warmWaiting(root);
      refillSoon();
    },
    warmAhead(files) {
      if (closed || size === 0 || warmRoot || copy) return;
      copy = new Stage(ownPath(directory));
      try {
        copy.write(
          files.filter(({ path, kind }) => kind !== 'package' && /^(runtime|packages)\//.test(path)),
        );
        warmWaiting(copy);
      } catch {
        // The build writes the same files, and reports why it cannot.
      }
    },
    async run(job) {
      const attempt = await takeWarmest(job.root)?.run(job);
      if (attempt?.started) deathsInARow = 0;
      // A warm process that died before it took the job has run none of it.
      if (attempt && (attempt.started || attempt.result.ending !== 'exited')) return attempt.result;
      return (await start().run(job)).result;
    },
    async close() {
      closed = true;
      clearTimeout(refillTimer);
      waiting.clear();
      for (const child of children) child.kill();
      await Promise.all([swept, ...[...children].map(({ gone }) => gone)]);
      await copy?.discard();
    },
  };
}
