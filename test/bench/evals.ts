import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { whole } from '../../client/words.ts';
import { agentsFile, caseFile, skillFile } from '../agents/evals/files.ts';
import { cliPath } from '../support/cli.ts';
import { scratchFolder } from '../support/project.ts';
import { benchEnv, measure, timed } from './measure.ts';

const caseCount = 10;
const [agent, grader] = [
  'echo "$CASE_ID $SAMPLE_INDEX" > "$OUTPUT_DIR/out.txt"',
  'test -s "$OUTPUT_DIR/out.txt"',
];

/** One sample at a time, from start-up to the printed scorecard, so that no cost hides behind another. */
export async function* evals() {
  const [project, aside] = [scratchFolder(), scratchFolder()];
  project.write({ 'SKILL.md': skillFile('Hello'), ...agentsFile({ default: agent }) });
  for (let index = 0; index < caseCount; index++)
    project.write(caseFile(`case-${index}`, { grade: { adapter: 'command', with: { command: grader } } }));
  aside.write({
    'peak.mjs': `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`,
  });
  const peaks = new Map<number, number>();

  function run(total: number) {
    rmSync(project.path('.agent-bundle'), { recursive: true, force: true });
    const words = `eval run --grade --concurrency 1 -n ${total / caseCount}`.split(' ');
    return timed(() => {
      const { output } = spawnSync(
        process.execPath,
        ['--import', pathToFileURL(aside.path('peak.mjs')).href, cliPath, ...words],
        {
          cwd: project.root,
          env: benchEnv,
          encoding: 'utf8',
          stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        },
      );
      assert.match(
        output[1],
        new RegExp(`completed: ${whole(total)}/${whole(total)} samples, ${whole(total)} passed\n`),
      );
      peaks.set(total, Math.max(peaks.get(total) ?? 0, Number(output[3]) / 1024));
    });
  }

  /** A shell starts them, so that what Node pays to start a process counts against the engine. */
  function ownCommands(total: number) {
    const loop = `i=0; while [ $((i += 1)) -le ${total} ]; do /bin/sh -c "$1" && /bin/sh -c "$2" || exit 1; done`;
    const env = { ...benchEnv, OUTPUT_DIR: aside.root };
    return timed(() =>
      assert.equal(spawnSync('/bin/sh', ['-c', loop, 'sh', agent, grader], { env }).status, 0),
    );
  }

  try {
    yield await measure(
      { name: 'An eval sample, run and graded, beyond its commands (of 1,000)', target: 0.5, runs: 3 },
      async () => ((await run(1000)) - (await ownCommands(1000))) / 1000,
    );
    await run(100);
    yield {
      name: 'Peak memory of 1,000 eval samples, against 100',
      target: 2,
      value: peaks.get(1000) / peaks.get(100),
      unit: '×',
      detail: `${peaks.get(1000).toFixed(0)} MiB against ${peaks.get(100).toFixed(0)} MiB`,
    };
  } finally {
    project.remove();
    aside.remove();
  }
}
