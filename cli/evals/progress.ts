import type { EvalProgress, EvalRun } from '../../client/index.ts';
import { unpricedNote } from '../../client/words.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import type { CommonOptions } from '../options.ts';
import { formatCounts, formatPlan, formatSample, slotName } from '../print/eval-run.ts';
import { printAside, style } from '../print/output.ts';

const barWidth = 20;
const clearLine = '\r\x1b[K';

function statusLine(run: EvalRun, progress: EvalProgress, active: ReadonlySet<string>): string {
  const bar = '█'
    .repeat(Math.floor((barWidth * progress.finished) / (progress.total || 1)))
    .padEnd(barWidth, '░');
  const seconds = Math.round((Date.now() - Date.parse(run.createdAt)) / 1000);
  const line = `${bar} ${formatCounts(progress)}  ${seconds} s  ${[...active].join(', ')}`;
  // A line that wraps cannot be drawn over.
  return line.slice(0, (process.stderr.columns || 80) - 1);
}

/** Shows a run on stderr until it ends or `signal` aborts. A terminal gets one moving line, and a log a line a sample. */
export async function showProgress(
  options: CommonOptions,
  run: EvalRun,
  signal?: AbortSignal,
): Promise<void> {
  const isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
  const active = new Set<string>();
  let { progress } = run;
  printAside(formatPlan(run));
  const input = { params: { runId: run.id }, query: {} };
  const events = await dispatcher(options)('streamEvalRun', input, signal);
  const draw = (): unknown => process.stderr.write(clearLine + statusLine(run, progress, active));
  const timer = isLive ? setInterval(draw, 100) : undefined;
  try {
    for await (const { slot, sample, ...event } of events) {
      // Said at once, while there is still time to stop a run that the cap will not.
      if (event.progress.unpriced && !progress.unpriced)
        printAside((isLive ? clearLine : '') + style.yellow(unpricedNote(event.progress.unpriced)));
      progress = event.progress;
      if (slot) active.add(slotName(slot));
      if (!sample) continue;
      active.delete(slotName(sample.slot));
      if (sample.reason || !(isLive || sample.reused))
        printAside((isLive ? clearLine : '') + formatSample(sample));
    }
  } finally {
    clearInterval(timer);
    if (isLive) process.stderr.write(clearLine);
  }
}
