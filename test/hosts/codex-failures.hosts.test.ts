import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { judgeHook } from '../../server/hosts/hooks.ts';
import { runHost } from '../support/hosts/launcher.ts';
import { hasHost, startRig } from '../support/hosts/rig.ts';
import { turns } from './answers.ts';
import { probePlugin } from './probe-plugin.ts';

const chosen = [
  'PreToolUse: context',
  'PreToolUse: plain text',
  'PreToolUse: ask',
  'PreToolUse: allow with context',
  'PreToolUse: updatedInput alone',
  'PreToolUse: updatedInput with allow',
  'PreToolUse: deny without a reason',
  'PreToolUse: deny with suppressOutput',
  'PreToolUse: continue: false',
  'Stop: plain text',
];

// What the model is sent cannot tell an answer that Codex ignores from one that it reports as failed.
test.runIf(hasHost('codex'))('the verdict is a failure just where Codex reports one', async () => {
  const plugin = probePlugin();
  const rig = await startRig('codex');
  onTestFinished(() => rig.close().finally(plugin.remove));
  await rig.install(plugin.root);
  const rows = chosen.map((title, index) => ({
    exitCode: 0,
    stdout: '',
    stderr: '',
    ...turns.flat().find(({ nativeEvent, name }) => `${nativeEvent}: ${name}` === title),
    id: `row${index}x`,
  }));
  rig.model.play(rows.filter(({ call }) => call).map(({ id }) => ({ id, shell: `echo ${id}` })));
  const args = ['exec', '-c', 'plugins.probe@probes.mcp_servers.probe.enabled=false', 'Go.'];
  const env = { ANSWERS: JSON.stringify(rows), FIRED: join(rig.homes.root, 'fired.jsonl') };
  const { stderr } = await runHost('codex', rig.homes, args, env);
  const reported = [...stderr.matchAll(/^hook: (?:PreToolUse|Stop) (\w+)/gm)].map(([, word]) => word);
  const judged = rows.map((row) =>
    judgeHook('codex', row).effect === 'ignored-error' ? 'Failed' : 'Completed',
  );
  expect(reported).toEqual(judged);
});
