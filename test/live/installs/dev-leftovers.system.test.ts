import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { skill, textOf } from '../../ship/installs/support.ts';
import { testFolder } from '../../support/build.ts';
import { holding, plainPlugin, skillText, startDev } from './leftovers-support.ts';

test('an edit to a development install is saved before a sync or the stop writes over it', async () => {
  const [plugin, home] = [plainPlugin(), testFolder()];
  const dev = await startDev(plugin, ['cursor'], { HOME: home.root, USERPROFILE: home.root });
  const installed = home.path(`.cursor/plugins/local/notes/${skill}`);
  appendFileSync(installed, 'One edit.');
  plugin.write({ [skill]: skillText('Second.') });
  await dev.synced(2);
  expect(textOf(installed)).toBe(skillText('Second.'));
  appendFileSync(installed, 'Another edit.');
  await dev.stop('SIGTERM');
  const saved = ['One edit.', 'Another edit.'].flatMap((edit) =>
    holding(plugin.path('.agent-bundle/edits'), edit),
  );
  expect(saved).toHaveLength(2);
  for (const path of saved) expect(dev.output.stderr).toContain(`${path.split('/')[0]}: ${skill}`);
});
