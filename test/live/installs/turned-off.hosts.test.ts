import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { fingerprint, textOf } from '../../ship/installs/support.ts';
import { startCli } from '../../support/cli.ts';
import { trustCodexHooks } from '../../support/hosts/codex-trust.ts';
import type { RealHost } from '../../support/hosts/copies.ts';
import { hasHost, startRig } from '../../support/hosts/rig.ts';
import { scratchProject } from '../../support/project.ts';
import { files } from './greeting-plugin.ts';

const project = scratchProject(files);
const from = project.path('artifact');
beforeAll(() => buildArtifact({ root: project.root, output: from }));
afterAll(project.remove);

async function open(host: RealHost) {
  const rig = await startRig(host);
  onTestFinished(rig.close);
  const { homes } = rig;
  const run = (...args: string[]) => startCli(homes.project, [...args, '--from', from], homes.env).ended;
  return {
    rig,
    run,
    install: async () => (await run('install', host)).stdout,
    write(path: string, text: string) {
      mkdirSync(dirname(join(homes.project, path)), { recursive: true });
      writeFileSync(join(homes.project, path), text);
    },
    /** Holds what doctor says against what the host does. */
    async expectState(state: string, ...codes: string[]) {
      const before = fingerprint(homes.home);
      const { hosts, diagnostics } = (await run('doctor', '--host', host, '--json')).json();
      expect([hosts[0].installs[0].state, diagnostics.map(({ code }) => code)]).toEqual([state, codes]);
      expect(fingerprint(homes.home)).toEqual(before);
      const { requests } = await rig.run([{ say: 'Done.' }]);
      expect(requests[0].text.includes('apricot')).toBe(state === 'installed');
    },
  };
}

test.runIf(hasHost('claude'))(
  'doctor and install say when Claude Code has the plugin or its hooks off',
  async () => {
    const { rig, run, install, write, expectState } = await open('claude');
    expect(await install()).toMatch(/^Installed notes 1\.2\.3 in Claude Code, which runs it/);
    await rig.command('plugin', 'disable', 'notes@notes');
    await expectState('disabled', 'AB7305');
    expect(await install()).toMatch(/^Claude Code has notes 1\.2\.3, but it is turned off/);
    expect((await run('doctor')).stdout).not.toMatch(/No problems|installed/);
    write('.claude/settings.json', '\uFEFF{"enabledPlugins":{"notes@notes":true}}');
    await expectState('installed');
    write('.claude/settings.local.json', '{"disableAllHooks":true}');
    await expectState('hooks-off', 'AB7306');
  },
);

test.runIf(hasHost('codex'))(
  'doctor and install say when Codex has the plugin off, or skips its hooks',
  async () => {
    const { rig, run, install, write, expectState } = await open('codex');
    const config = join(rig.homes.codexHome, 'config.toml');
    expect(await install()).toMatch(
      /^Codex has notes 1\.2\.3, but does not run its hooks until you trust them/,
    );
    await expectState('untrusted', 'AB8131');
    await trustCodexHooks(rig.homes);
    await expectState('installed');
    const trusted = textOf(config);
    appendFileSync(config, '[plugins."notes@notes".mcp_servers.own]\nenabled = false\n');
    await expectState('installed', 'AB7305');
    writeFileSync(config, trusted);
    appendFileSync(config, 'enabled = false\n');
    await expectState('hooks-off', 'AB7306');
    writeFileSync(config, trusted.replace('enabled = true', 'enabled = false'));
    await expectState('disabled', 'AB7305');
    writeFileSync(config, trusted);
    write('.codex/config.toml', 'features.hooks = false\n');
    await expectState('hooks-off', 'AB7306');
    rmSync(join(rig.homes.project, '.codex'), { recursive: true });
    writeFileSync(join((await run('install', 'codex', '--json')).json().path, 'mine.md'), '');
    await expectState('untrusted', 'AB8131');

    const { stderr } = await startCli(project.root, ['doctor'], { CODEX_HOME: rig.homes.codexHome }).ended;
    expect(stderr).toMatch(/AB7300 Codex was not found/);
  },
  120_000,
);
