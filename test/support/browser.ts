import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { requires } from './requirements.ts';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath =
  process.env.AGENT_BUNDLE_CHROMIUM ??
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const hasChromium = requires(
  'Chromium',
  executablePath,
  'Put chromium on PATH, or name it in AGENT_BUNDLE_CHROMIUM.',
);

// Each profile's window would load the address bar's own pages, which costs as much as loading the Workbench.
const windowPages =
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess';
// Chromium reads only the last --disable-features, so Playwright's list is repeated.
const playwrightFeatures =
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch';

export function launchBrowser() {
  const args = [
    '--disable-gpu',
    `--disable-features=${windowPages},${playwrightFeatures}`,
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ];
  return chromium.launch({ executablePath, args });
}

/** `await textOf(locator).toContain(...)` waits until the text is so. */
export function textOf(locator: Locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join('\n'));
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
    const before = this.page.url();
    await this.page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => this.page.url()).not.toBe(before);
  }

  close() {
    return this.page.context().close();
  }
}
