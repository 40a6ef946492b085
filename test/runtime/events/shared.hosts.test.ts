import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openStage, type Stage } from '../../../server/agents/rehearsal/stage.ts';
import { jsonLines } from '../../../server/base/json.ts';
import { getHost } from '../../../server/hosts/index.ts';
import { rehearse } from '../../../server/main/testing.ts';
import { configSource, testProject } from '../../support/build.ts';
import { hasHost, hostsEnv, realHosts } from '../../support/hosts/copies.ts';
import { compiledPlugin, tools } from '../plugin.ts';
import { eventSource } from './support.ts';

const families = [...new Set(realHosts.flatMap((host) => getHost(host).wire.sharedHooks.events))];

/** Each hook writes down all that it is given, in the workspace. */
const recorder = (name: string) => `(context) => {
  const { canonical, native, host, session, workspace, lineage, invocation } = context;
  const { event, payload, provenance } = canonical;
  const seen = { event, payload, provenance, native, host, session, workspace, lineage, cwd: process.cwd(), stage: process.env.STAGE,
    hasRoot: process.env.CLAUDE_PLUGIN_ROOT === context.plugin.value.root };
  const line = { seen: { ...seen, toolUseId: invocation.toolUseId }, pid: process.pid };
  process.getBuiltinModule('node:fs').appendFileSync(workspace.value.root + '/${name}.jsonl', JSON.stringify(line) + '\\n');
}`;

const recording = (name: string, runtime: string) => ({
  'agent-bundle.config.ts': `export default { plugin: { name: '${name}' }, hooks: { runtime: '${runtime}' } };`,
  ...Object.fromEntries(
    families.map((family) => [
      `src/events/${family}.ts`,
      eventSource(family.replace('/', '.'), recorder(name)),
    ]),
  ),
});

const inAnotherFolder = "text(await tools.exec_command({ cmd: 'echo moved', workdir: 'sub' }));";

const plugins = {
  alone: compiledPlugin({ ...recording('alone', 'standalone'), ...tools({ ping: '() => {}' }, 'same') }),
  bare: compiledPlugin(recording('bare', 'shared')),
  // Codex starts one server of a name, and that of `alone` comes first.
  named: compiledPlugin({ ...recording('named', 'shared'), ...tools({ ping: '() => {}' }, 'same') }),
  notes: compiledPlugin({
    ...recording('notes', 'shared'),
    ...tools({
      data: '() => ({ size: 1 })',
      words: "() => '[1]'",
      fails: "() => { throw new Error('No.'); }",
    }),
  }),
};
const staged = Object.entries(plugins).map(([name, { root }]) => ({
  name,
  marketplace: name,
  marketplaceRoot: root,
  root,
}));

describe.for(realHosts)('shared hooks in %s', (host) => {
  if (!hasHost(host)) return void test.skip('needs the host');
  const records: Record<string, { seen: { event: string; lineage: { state: string } }; pid: number }[]> = {};
  let stage: Stage;
  let offered: string;

  beforeAll(async () => {
    stage = await openStage(host, { env: hostsEnv() });
    const rules = await getHost(host).scenarios();
    const { call, after = [], args } = rules.delegate('Look around.');
    const calls = [
      { shell: 'mkdir sub && cd sub' },
      { shell: `echo "\${cwd} \${tool_name}" '{"a":1}'; exit 3` },
      ...(host === 'codex' ? [{ tool: 'exec', input: inAnotherFolder }] : []),
      { shell: 'touch ~/outside', escalate: true },
      ...['data', 'words', 'fails'].map((tool) => ({ mcp: { plugin: 'notes', server: 'notes', tool } })),
      call,
      ...after,
    ];
    const compaction = Object.entries(rules.raisings).find(([name]) => name.startsWith('PreCompact'))[1];
    const plays = await Promise.all([
      stage.play({
        plugins: staged,
        args,
        env: { STAGE: 'production' },
        waitsForServers: true,
        turns: [
          {
            prompt: { text: 'true' },
            steps: calls.map((each, index) => ({ ...each, id: `call_${index}` })),
            subagentSteps: [{ id: 'inner', shell: 'echo inner' }],
          },
        ],
      }),
      stage.play({ ...compaction, plugins: staged, turns: compaction.moves }),
    ]);
    offered = JSON.stringify(plays[0].turns[0].requests[0].body);
    for (const name of Object.keys(plugins))
      records[name] = plays.flatMap(({ project }) =>
        jsonLines(readFileSync(join(project, `${name}.jsonl`), 'utf8')),
      );
  }, 200_000);
  afterAll(() => stage.close());

  /** A call cannot tell a field that is null from one that is absent. */
  const seenBy = (name: string) =>
    records[name]
      .map(({ seen }) => JSON.parse(JSON.stringify(seen, (_key, value) => value ?? undefined)))
      .map((seen) => ({ key: `${seen.event} ${JSON.stringify(seen.payload)}`, seen }))
      .sort((a, b) => a.key.localeCompare(b.key));

  test.each(['notes', 'bare', 'named'])(
    "are given what a wrapper is, in a subagent's calls too: %s",
    (name) => {
      expect(seenBy(name)).toEqual(seenBy('alone'));
      expect(records[name]).toContainEqual({
        pid: expect.any(Number),
        seen: expect.objectContaining({
          toolUseId: expect.any(String),
          lineage: expect.objectContaining({
            value: { agentId: expect.any(String), agentType: expect.any(String) },
          }),
        }),
      });
    },
  );

  test('run in the server at each event that the table lists', () => {
    const inServer = records.bare.filter(
      ({ pid }) => records.bare.filter((each) => each.pid === pid).length > 1,
    );
    expect(new Set(inServer.map(({ seen }) => seen.event))).toEqual(
      new Set(getHost(host).wire.sharedHooks.events),
    );
  });

  test("have the session's workspace, wherever the agent goes", () => {
    const moved = records.bare.filter(({ seen }) => seen.payload.cwd.value.endsWith('/sub'));
    expect(new Set(moved.map(({ seen }) => basename(seen.workspace.value.root)))).toEqual(
      new Set(['project']),
    );
  });

  test('are not offered to the model', () => {
    expect(offered).not.toMatch(/event.tool.before/);
  });
});

test.runIf(realHosts.every(hasHost))(
  "a shared guard's fixtures of MCP calls can be rehearsed",
  async () => {
    const fixture = (toolName: string) => JSON.stringify({ input: { toolName, toolInput: {} } });
    const { root } = testProject({
      'agent-bundle.config.ts': configSource("hooks: { runtime: 'shared' }"),
      'src/events/tool/before.tsx': eventSource('tool.before', '() => {}'),
      ...tools({ ping: '() => {}' }),
      'fixtures/event/tool/before/other.json': fixture('mcp__desk__weigh'),
      'fixtures/event/tool/before/own.json': fixture('mcp__plugin_notes_notes__ping'),
    });
    const { hosts } = await rehearse(root, { env: hostsEnv(), scenarios: ['other', 'own'] });
    expect(hosts.map(({ scenarios }) => scenarios.map(({ status }) => status))).toEqual([
      ['passed', 'skipped'],
      ['passed', 'passed'],
    ]);
  },
  120_000,
);
