import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStage } from '../../server/agents/rehearsal/stage.ts';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { rehearse } from '../../server/main/testing.ts';
import { listedFiles } from '../compile/contents/listed-plugin.ts';
import { eventSource } from '../runtime/events/support.ts';
import { tools } from '../runtime/plugin.ts';
import { configSource, testFolder, testProject } from '../support/build.ts';
import { cliPath } from '../support/cli.ts';
import { hasHost, hostsEnv, realHosts } from '../support/hosts/copies.ts';
import { openMachine } from '../support/hosts/machine.ts';
import { repositoryRoot } from '../support/project.ts';

const example = join(repositoryRoot, 'examples/ticket-tracker');

/** A command of ours, under the example's mock. Gives its JSON, whatever its exit code. */
async function withMock(...args: string[]) {
  const env = { ...hostsEnv(), HOME: testFolder().root };
  const command = ['mock/tracker.mjs', process.execPath, cliPath, ...args, '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: example, env }).catch(
    (error) => error,
  );
  return JSON.parse(stdout);
}

describe.runIf(realHosts.every(hasHost))('a plugin with options', () => {
  test('passes the scenarios and fixtures of the ticket tracker, on both hosts and without one', async () => {
    const { hosts, diagnostics } = await withMock('rehearse', 'fixtures');
    expect(diagnostics).toEqual([]);
    for (const { scenarios, differences, loaded } of hosts) {
      expect(scenarios.filter(({ status }) => status !== 'passed')).toEqual([]);
      expect(scenarios.map(({ name }) => name)).toEqual(
        expect.arrayContaining([
          'closes-a-ticket',
          'names-a-missing-token',
          'tool:tickets/close_ticket#duplicate',
        ]),
      );
      expect([differences, loaded.hooks]).toMatchObject([[], [{ type: 'mcp_tool' }]]);
    }
    expect(hosts).toHaveLength(2);
    const { results } = await withMock('check');
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['passed']));
  }, 240_000);

  test("passes Claude Code's own strict validator", async () => {
    const machine = await openMachine('claude');
    onTestFinished(machine.close);
    for (const root of [example, testProject(listedFiles()).root]) {
      const output = testFolder().path('artifact');
      await buildArtifact({ root, output });
      for (const path of [output, join(output, '.claude-plugin/plugin.json')])
        expect((await machine.command('plugin', 'validate', '--strict', path)).stdout).toContain(
          'Validation passed',
        );
    }
  });

  test('gives its tools and its wrappers the same typed values in both hosts', async () => {
    const shown = "'Options: ' + Object.values(userConfig).map((each) => typeof each + ' ' + each).join()";
    const { root } = testProject({
      ...listedFiles(),
      ...tools({ read: `(_input, { userConfig }) => ${shown}` }),
      'src/events/session/start.ts': eventSource(
        'session.start',
        `({ userConfig }) => ({ outcome: 'continue', additionalContext: ${shown} })`,
      ),
    });
    const seen = 'Options: string a b$c,string b,string a,undefined undefined,number 2.5,boolean false';
    const scenario = {
      userConfig: { secret: 'a b$c', asked: 'b', count: 2.5, flag: false },
      steps: [
        { prompt: 'Go.', expect: { seen } },
        { tool: 'read', expect: { seen } },
      ],
    };
    const { hosts, diagnostics } = await rehearse(root, { env: hostsEnv(), scenarios: [scenario] });
    expect(diagnostics).toEqual([]);
    expect(hosts.flatMap(({ scenarios }) => scenarios)).toMatchObject(
      realHosts.map(() => ({ status: 'passed', diagnostics: [] })),
    );
  });

  test("gives Claude Code's servers a variable before a saved value, and a default as it is written", async () => {
    const sent = new Set<string>();
    const remote = createServer(({ headers }, response) => {
      sent.add(`${headers['x-saved']} ${headers['x-both']}`);
      response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void remote.close());
    await once(remote, 'listening');
    const text = { type: 'string', description: 'A text.' };
    const headers = { 'x-saved': `\${user_config.saved}`, 'x-both': `\${user_config.both}` };
    const config = {
      userConfig: { url: text, saved: text, both: text, template: { ...text, default: `In \${HOME}.` } },
      mcp: { servers: { far: { url: `\${user_config.url}/mcp`, headers } } },
    };
    const project = testProject({
      'agent-bundle.config.ts': configSource(JSON.stringify(config).slice(1, -1)),
      ...tools({ read: '(_input, { userConfig }) => userConfig.template' }),
    });
    const root = project.path('artifact');
    await buildArtifact({ root: project.root, output: root });
    const stage = await openStage('claude', { env: hostsEnv() });
    onTestFinished(stage.close);
    const options = ['saved', 'both'].map((key) => ({ key, variable: '', value: 'saved' }));
    const step = { id: 'read', mcp: { plugin: 'notes', server: 'notes', tool: 'read' } };
    const { turns } = await stage.play({
      plugins: [{ name: 'notes', marketplace: 'notes', marketplaceRoot: root, root, options }],
      env: { NOTES_BOTH: 'variable', NOTES_URL: `http://127.0.0.1:${Object(remote.address()).port}` },
      waitsForServers: true,
      turns: [{ prompt: { text: 'Go.' }, steps: [step] }],
    });
    expect([...sent]).toEqual(['saved variable']);
    expect(turns[0].steps[0].next.parts.find(({ place }) => place === 'result').text).toBe(`In \${HOME}.`);
  });
});
