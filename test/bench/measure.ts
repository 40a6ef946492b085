import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { scratchFolder } from '../support/project.ts';
import { isolatedEnvironment } from '../support/server.ts';

export interface Figure {
  name: string;
  /** The most that it may take, in empty Node starts. */
  target?: number;
  ms: number;
  emptyMs: number;
}

const folder = scratchFolder();
const { home, env } = isolatedEnvironment();
folder.write({ 'empty.mjs': '' });
process.on('exit', () => {
  folder.remove();
  home.remove();
});

/** What every timed process gets, so that the machine's own variables slow none of them. */
export const benchEnv = env;

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Takes `sample` and an empty Node script in turn, so that both meet the same load. */
export async function measure(
  {
    name,
    target,
    runs = 15,
    pauseMs = 0,
  }: { name: string; target?: number; runs?: number; pauseMs?: number },
  sample: (run: number) => Promise<number>,
): Promise<Figure> {
  const samples = [];
  const empties = [];
  for (let run = 0; run < runs; run++) {
    await delay(pauseMs);
    empties.push(await timed(() => spawnSync(process.execPath, [folder.path('empty.mjs')], { env })));
    samples.push(await sample(run));
  }
  return { name, target, ms: median(samples), emptyMs: median(empties) };
}
