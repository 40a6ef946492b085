import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Only colours differ between the themes, so the second runs only the rules that read them. */
const audit = `(async () => {
  const { dataset } = document.documentElement;
  const chosen = dataset.theme;
  const colourRules = ['color-contrast', 'link-in-text-block'];
  const found = [];
  for (const [theme, options] of [['light', {}], ['dark', { runOnly: colourRules }]]) {
    dataset.theme = theme;
    const { violations } = await axe.run({ ...options, preload: false, resultTypes: ['violations'] });
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        for (const { html, failureSummary } of nodes) found.push({ theme, id, html, failureSummary });
  }
  dataset.theme = chosen;
  return found;
})()`;

/** Fails on a serious or critical axe violation in the page as it stands, in either theme. */
export async function expectAccessible(page: Page) {
  // Evaluated, since the page's CSP refuses a script tag.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${source};undefined`);
  expect(await page.evaluate(audit)).toEqual([]);
}
