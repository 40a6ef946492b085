import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { listFolder } from '../../../server/plugin/artifact/folder.ts';
import { hasHost, realHosts } from '../../support/hosts/copies.ts';
import { openMachine } from '../../support/hosts/machine.ts';
import { nativeProject, proof } from './whole-project.ts';

test.for(realHosts.filter(hasHost))('%s runs libsql and tiktoken from an installed plugin', async (host) => {
  const machine = await openMachine(host, { waitsForServers: true });
  onTestFinished(machine.close);
  const project = nativeProject();
  const output = join(machine.root, 'plugin');
  const { artifact } = await buildArtifact({ root: project.root, output }).finally(project.remove);
  await machine.install(output);

  const cache = join(host === 'codex' ? machine.codexHome : machine.claudeHome, 'plugins/cache');
  const copy = join(cache, String(artifact?.manifest.projections[0]?.marketplace), 'notes/1.2.3');
  const copied = listFolder(copy);
  expect(artifact?.manifest.files.filter(({ path }) => !copied.has(path))).toEqual([]);
  // Claude Code runs a local marketplace's plugin from its source.
  if (host === 'codex') rmSync(join(output, 'packages'), { recursive: true });

  const { requests } = await machine.run(
    [
      { id: 'skill', shell: `node ${copy}/skills/count/scripts/prove.mjs` },
      { id: 'tool', mcp: { plugin: 'notes', server: 'notes', tool: 'prove' }, input: {} },
      { say: 'Done.' },
    ],
    { allowedTools: ['Bash', 'mcp__plugin_notes_notes'] },
  );
  expect(requests[0]?.text).toContain(`hook: ${proof}`);
  expect(requests[1]?.toolResult('skill')).toContain(proof);
  expect(requests[2]?.toolResult('tool')).toContain(proof);
});
