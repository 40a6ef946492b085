import { expect } from 'vitest';
import type { Workbench } from '../browser.ts';
import type { RealHost } from './copies.ts';

/** A host that starts on a busy machine takes longer than anything else that tests wait for. */
export const patient = { timeout: 60_000 };

const trustChoice = 'Trust all and continue';
const interfaces = {
  claude: { launch: 'Launch Claude', prompt: '❯', ready: /❯[^\n]*\n─{20}/ },
  codex: { launch: 'Launch Codex', prompt: '›', ready: /›[\s\S]*gpt-5\.5/i },
};

/** Launches a host from the Host sessions page, to be read and typed into as a person would. */
export async function launchTerminal(host: RealHost, workbench: Workbench) {
  const { launch, prompt, ready } = interfaces[host];
  const { page } = workbench;
  await workbench.link('Host sessions').click();
  await workbench.button(launch).click();
  await page.waitForURL(/session=hs_/);
  const region = page.getByRole('region', { name: 'Terminal', exact: true });
  const keys = region.getByRole('textbox');

  const rows = region.locator('.xterm-rows > div');
  const screen = async () => (await rows.allTextContents()).join('\n').replaceAll('\u00a0', ' ');
  const shows = (text: string | RegExp) => expect.poll(screen, patient).toMatch(text);

  return {
    id: workbench.address.searchParams.get('session') ?? '',
    workbench,
    screen,
    shows,
    ready: () => shows(ready),
    async trustHooks() {
      await shows(trustChoice);
      // Codex discards keys for a moment after it draws the question.
      async function choose() {
        const now = await screen();
        if (now.includes(trustChoice)) await keys.press(now.includes(`› 2. ${trustChoice}`) ? 'Enter' : '2');
        return now;
      }
      await expect.poll(choose, { ...patient, interval: 250 }).not.toContain(trustChoice);
    },
    /** Clears the line and pastes, since Enter straight after fast typing counts as a new line. */
    async submit(text: string) {
      await keys.press('Control+u');
      await keys.evaluate((element, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        element.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }, text);
      await shows(`${prompt} ${text}`);
      await keys.press('Enter');
    },
  };
}

export type Terminal = Awaited<ReturnType<typeof launchTerminal>>;
