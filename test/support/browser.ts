import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { withLock } from '../../server/base/files/lock.ts';
import { executablePath, launchOptions } from './chromium.ts';
import { checkProject, requires } from './requirements.ts';

export const hasChromium = requires(
  'Chromium',
  executablePath,
  'Put chromium on PATH, or name it in AGENT_BUNDLE_CHROMIUM.',
);

/** The run's one Chromium, where `close` ends only the caller's contexts. A benchmark gets one of its own. */
export function launchBrowser() {
  checkProject('Chromium');
  const shared = process.env.AGENT_BUNDLE_TEST_CHROMIUM;
  return shared ? chromium.connect(shared) : chromium.launch(launchOptions);
}

/** Lets the page use the clipboard until the test ends. All contexts have the same one, so tests take turns. */
export async function takeClipboard(page: Page) {
  const finished = new Promise<void>((resolve) => onTestFinished(() => resolve()));
  await new Promise<void>((resolve, reject) => {
    withLock(String(process.env.AGENT_BUNDLE_TEST_CLIPBOARD_LOCK), () => {
      resolve();
      return finished;
    }).catch(reject);
  });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate('navigator.clipboard.writeText("")');
}

/** `await textOf(locator).toContain(...)` waits until the text is so. An absent element has none, even for `.not`. */
export function textOf(locator: Locator) {
  return expect.poll(async () => {
    const texts = await locator.allInnerTexts();
    if (texts.length === 0) throw new Error(`The page has no ${locator}.`);
    return texts.join('\n');
  });
}

/** The Workbench as a person finds things in it: by role and name. */
export class Workbench {
  readonly page: Page;
  /** Console errors (a CSP violation is one), uncaught exceptions, and requests for another origin. */
  readonly faults: string[] = [];

  private constructor(page: Page) {
    this.page = page;
  }

  /** Opens the URL in a browser profile of its own. */
  static async open(browser: Browser, url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    context.setDefaultTimeout(20_000);
    const workbench = new Workbench(await context.newPage());
    const { page, faults } = workbench;
    const { origin } = new URL(url);
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(String(error)));
    // Watched, not routed: routing sends every request through this process and turns the browser's cache off.
    context.on('request', (request) => {
      const target = new URL(request.url());
      if (target.origin !== origin && target.protocol !== 'data:') faults.push(`A request for ${target}`);
    });
    await page.goto(url);
    return workbench;
  }

  private named(role: Parameters<Page['getByRole']>[0], name: string) {
    return this.page.getByRole(role, { name, exact: true });
  }

  get address() {
    return new URL(this.page.url());
  }
  get alert() {
    return this.page.getByRole('alert');
  }
  get main() {
    return this.page.getByRole('main');
  }
  get build() {
    return this.named('status', 'Build');
  }
  get connection() {
    return this.named('status', 'Connection');
  }
  get sidebar() {
    return this.named('complementary', 'Application');
  }
  get tree() {
    return this.named('tree', 'Application');
  }
  get filter() {
    return this.named('searchbox', 'Filter');
  }
  get input() {
    return this.named('region', 'Input');
  }
  get result() {
    return this.named('region', 'Result').getByRole('tabpanel');
  }
  get runStatus() {
    return this.named('status', 'Run status');
  }
  get trace() {
    return this.named('listbox', 'Trace entries');
  }
  get traceDetail() {
    return this.named('region', 'Trace entry');
  }

  get palette() {
    return this.named('dialog', 'Command palette');
  }
  get hosts() {
    return this.named('region', 'Hosts');
  }
  get fixture() {
    return this.named('combobox', 'Fixture');
  }
  get commandLine() {
    return this.named('region', 'Command line').locator('pre');
  }

  surface(name: string) {
    return this.named('radio', name);
  }
  verdict(host: string) {
    return this.named('article', host);
  }
  button(name: string) {
    return this.named('button', name);
  }
  link(name: string) {
    return this.named('link', name);
  }
  tab(name: string) {
    return this.named('tab', name);
  }
  leaf(name: string) {
    return this.named('treeitem', name);
  }
  field(name: string) {
    return this.input.locator('form').getByLabel(name, { exact: true });
  }

  /** The JSON that the form would send. */
  async sent() {
    return JSON.parse(await this.named('region', 'Sent as').locator('pre').innerText());
  }

  /** What a screen reader says of a field: its errors, then its description. */
  async notesOf(name: string) {
    return this.page.locator(`[id="${await this.field(name).getAttribute('aria-describedby')}"]`);
  }

  async openLeaf(name: string) {
    await this.leaf(name).click();
    await this.named('heading', name).waitFor();
  }

  /** Runs the palette's first match for these words. */
  async command(words: string) {
    await this.page.keyboard.press('ControlOrMeta+k');
    await this.page.keyboard.type(words);
    await this.palette.getByRole('option').first().waitFor();
    await this.page.keyboard.press('Enter');
  }

  async saveFixture(name: string) {
    await this.button('Save as fixture').click();
    await this.named('textbox', 'Fixture name').fill(name);
    await this.button('Save').click();
  }

  /** Presses Run's shortcut, and waits until the page shows the new run. */
  async run() {
    // A script's heading is drawn before its form, which waits for the program's description.
    await this.page.locator('button[aria-keyshortcuts$="Enter"]').first().waitFor({ state: 'attached' });
    const before = this.page.url();
    await this.page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => this.page.url()).not.toBe(before);
  }

  close() {
    return this.page.context().close();
  }
}
