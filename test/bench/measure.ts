import assert from 'node:assert';
import { execFileSync, type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { scratchFolder } from '../support/project.ts';
import { isolatedEnvironment } from '../support/server.ts';

export interface Figure {
  name: string;
  value: number;
  unit: 'E' | 'MiB' | '×';
  /** The most that the value may be. */
  target?: number;
  detail?: string;
}

interface Pace {
  runs?: number;
  pauseMs?: number;
}

/** Gives the milliseconds that one run took. */
export type Sample = (run: number) => Promise<number>;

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

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Runs an empty Node script and each sample in turn, so that all meet the same load. Gives their medians. */
export async function inTurn({ runs = 15, pauseMs = 0 }: Pace, samples: Sample[]) {
  const empties = [];
  const times = samples.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, sample] of samples.entries()) {
      await delay(pauseMs);
      empties.push(await timed(() => spawnSync(process.execPath, [folder.path('empty.mjs')], { env })));
      times[index].push(await sample(run));
    }
  }
  return { emptyMs: median(empties), medians: times.map(median) };
}

export async function measure(
  { name, target, ...pace }: { name: string; target?: number } & Pace,
  sample: Sample,
): Promise<Figure> {
  const { emptyMs, medians } = await inTurn(pace, [sample]);
  return {
    name,
    target,
    value: medians[0] / emptyMs,
    unit: 'E',
    detail: `${medians[0].toFixed(1)} ms; E is ${emptyMs.toFixed(1)} ms`,
  };
}

/** The time that a Node script takes from spawn to exit. It must succeed, and print `expected`. */
export function timedScript(args: string[], expected: RegExp, options: SpawnSyncOptions = {}) {
  return timed(() => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, ...options });
    assert.equal(status, 0, String(stderr));
    assert.match(String(stdout), expected);
  });
}

/** Long enough for warm processes to load, and for allocators that give memory back late. */
export const settle = () => delay(10_000);

/** The resident memory of a process, and of all its descendants, in MiB. */
export function residentMemory(pid: number) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = rows.filter(([id]) => id === pid);
  for (const [parent] of family) family.push(...rows.filter((row) => row[1] === parent));
  const [own, ...children] = family.map((row) => row[2] / 1024);
  return { own, children: children.reduce((sum, size) => sum + size, 0), count: children.length };
}
