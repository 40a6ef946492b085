import assert from 'node:assert';
import type { Browser } from 'playwright-core';
import { Workbench } from '../support/browser.ts';

/** It looks in each frame, where Playwright's own wait would sleep for up to 500 ms. As text, no transform alters it. */
const firstToolShown = `new Promise(function look(resolve) {
  const rows = [...document.querySelectorAll('[role=treeitem]')];
  if (rows.some((row) => row.textContent.startsWith('t0'))) resolve();
  else requestAnimationFrame(() => look(resolve));
})`;

/** A blank tab with an empty cache, opened before the clock starts. */
export async function blankTab(browser: Browser) {
  const workbench = await Workbench.open(browser, 'about:blank');
  return {
    /** Resolves when the tree shows the first tool. */
    async show(link: string) {
      await workbench.page.goto(link, { waitUntil: 'commit' });
      await workbench.page.evaluate(firstToolShown);
    },
    /** Proves that what was shown takes a click. */
    async checkAndClose() {
      await workbench.openLeaf('t0');
      assert.equal(await workbench.input.isVisible(), true);
      await workbench.close();
    },
  };
}
