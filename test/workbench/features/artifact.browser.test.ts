import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { toolSource } from '../../support/project.ts';
import { sharedWorkbench } from '../session.ts';

const toolPath = 'src/mcp/notes/tools/add.tsx';
const tool = (word) => toolSource(`() => <Agent.Text>${word}</Agent.Text>`);
const plugin = {
  [toolPath]: tool('Saved'),
  'src/skills/triage/SKILL.md': '---\nname: triage\ndescription: Sorts reports.\n---\n<b>Read</b> it.\n',
  'src/skills/triage/logo.png': Uint8Array.of(0x89, 0x50, 0),
  ...Object.fromEntries(
    Array.from({ length: 300 }, (_, n) => [`src/skills/triage/cases/${n}.txt`, `Case ${n}`]),
  ),
};

describe.runIf(hasChromium)('the Artifact page', () => {
  const { open, server } = sharedWorkbench(plugin);

  async function openArtifact() {
    const workbench = await open();
    const { page } = workbench;
    await page.getByRole('link', { name: 'Advanced' }).click();
    await workbench.link('Artifact').click();
    await page.waitForURL(/\/advanced\/artifact\?epoch=ep_/);
    const file = page.getByRole('region', { name: 'File', exact: true });
    async function select(name) {
      await page.getByRole('searchbox', { name: 'Filter files' }).fill(name);
      await workbench.leaf(name).click();
    }
    return { workbench, page, file, select };
  }

  test('shows a file as text, and its details on request, also after a refresh', async () => {
    const { workbench, page, file, select } = await openArtifact();
    await textOf(workbench.main).toMatch(/3\d\d files/);
    expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
    await select('logo.png');
    await textOf(file).toContain('binary file');
    await select('SKILL.md');
    await textOf(file).toContain('<b>Read</b> it.');
    expect(await file.innerText()).not.toContain('SHA-256');
    await workbench.button('Details').click();
    await page.reload();
    await textOf(file).toMatch(/SHA-256\s+[0-9a-f]{64}.*0644.*Provenance\s+src\/skills\/triage\/SKILL.md/s);
    await expectAccessible(page);
    await select('agent-bundle.manifest.json');
    await textOf(file).toContain('No source inputs recorded');
  });

  test('stays on its epoch through a rebuild, and compares the two down to the line', async () => {
    const { workbench, page, file, select } = await openArtifact();
    await select('add.tsx.mjs');
    await textOf(file).toContain('Saved');
    server().project.write({ [toolPath]: tool('Stored') });
    await workbench.button('Show latest').waitFor();
    expect(await file.innerText()).toContain('Saved');
    await workbench.button('Compare').click();
    await page.reload();
    await textOf(file.locator('del')).toMatch(/^.*Saved.*$/);
    await textOf(file.locator('ins')).toMatch(/^.*Stored.*$/);
    await textOf(workbench.main).toContain('0 added · 0 removed');
    await expectAccessible(page);
  });

  test('leads from an epoch that is gone to the latest, and on to the other sections', async () => {
    const { workbench, page } = await openArtifact();
    await page.goto(`${server().url}/advanced/artifact?epoch=ep_0`);
    await textOf(workbench.main).toContain('ep_0 is no longer kept');
    await workbench.button('Show latest').click();
    await page.getByRole('tree', { name: 'Files' }).waitFor();
    await workbench.link('Raw logs').click();
    await page.waitForURL('**/advanced/logs');
  });
});
