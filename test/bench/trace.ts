import assert from 'node:assert';
import { launchBrowser, Workbench } from '../support/browser.ts';
import { reportCall, startTraceServer } from '../workbench/trace-server.ts';
import { measure, timed } from './measure.ts';

const entriesPerSecond = 500;

/** The time from each frame to the next, for two seconds. It is text so that no transform adds helpers to it. */
const frameTimes = `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function frame(now) {
    times.push(now);
    if (now - times[0] < 2000) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})`;

export async function* trace() {
  const [browser, server] = await Promise.all([launchBrowser(), startTraceServer()]);
  let calls = 0;
  // A new session begins after each 800 entries.
  const call = () => reportCall(server.reporter, `session-${Math.floor(calls / 400)}`, calls++);
  let timer: NodeJS.Timeout | undefined;
  try {
    const { page, faults, build } = await Workbench.open(browser, server.access.createHandoff().url);
    await build.waitFor();
    const devtools = await page.context().newCDPSession(page);
    // The thread's own time, which other work on the machine does not stretch.
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const scriptMs = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
    };
    while (calls < 2048) call();
    const start = performance.now();
    timer = setInterval(() => {
      while (2 * (calls - 2048) < ((performance.now() - start) / 1000) * entriesPerSecond) call();
    }, 4);
    for (const [view, query] of Object.entries({ following: '', searching: '?q=call' })) {
      await page.goto(`${server.origin}/trace${query}`);
      await page.getByText('4,096 entries').waitFor();
      const name = `Trace, full and taking 500 entries a second, ${view}: 95th percentile frame`;
      yield await measure({ name, target: 1, runs: 5 }, async () => {
        const times = (await page.evaluate<number[]>(frameTimes)).toSorted((a, b) => a - b);
        return times[Math.floor(times.length * 0.95)];
      });
      yield await measure(
        { name: name.replace(/: .*/, ': script time in each 60th of a second'), runs: 3 },
        async () => {
          const before = await scriptMs();
          const elapsed = await timed(() => page.evaluate(frameTimes));
          return ((await scriptMs()) - before) / (elapsed * 0.06);
        },
      );
    }
    // A page that had fallen behind, or stopped, would be smooth too.
    const shown = [...(await page.getByRole('listbox').innerText()).matchAll(/call-(\d+)/g)];
    assert.ok(calls - Number(shown.at(-1)[1]) < entriesPerSecond / 2, 'Trace is over a second behind.');
    assert.deepEqual(faults, []);
  } finally {
    clearInterval(timer);
    await Promise.all([browser.close(), server.close()]);
  }
}
