import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { scratchFolder } from './project.ts';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const folders = (process.env.PATH ?? '').split(delimiter);
export const executablePath =
  process.env.AGENT_BUNDLE_CHROMIUM ??
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

// Each profile's window would load the address bar's own pages, which costs as much as loading the Workbench.
const windowPages =
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess';
// Chromium reads only the last --disable-features, so Playwright's list is repeated.
const playwrightFeatures =
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch';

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

export const launchOptions = { executablePath, args };

/** Vitest's global setup: starts the one Chromium of a run, and names it in the workers' environment. */
export async function setup() {
  if (!executablePath || process.env.AGENT_BUNDLE_TEST_CHROMIUM) return;
  const server = await chromium.launchServer({ ...launchOptions, host: '127.0.0.1' });
  const clipboardLock = scratchFolder();
  process.env.AGENT_BUNDLE_TEST_CHROMIUM = server.wsEndpoint();
  process.env.AGENT_BUNDLE_TEST_CLIPBOARD_LOCK = clipboardLock.root;
  return async () => {
    await server.close();
    clipboardLock.remove();
  };
}
