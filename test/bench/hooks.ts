import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { builtInEnvelopes } from '../../server/hosts/envelopes.ts';
import { cliPath } from '../support/cli.ts';
import { type Scratch, scratchProject } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { benchEnv, measure, timedScript } from './measure.ts';

const files = {
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ canonical }) => ({ outcome: 'deny', reason: 'Seen ' + canonical.event }));`,
  'src/events/session/start.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.session.start({}, ({ canonical }) => <Agent.Context>Seen {canonical.event}</Agent.Context>);`,
};

const figures = [
  { name: 'Plain hook', target: 1.15, file: 'tool-before', nativeEvent: 'PreToolUse' },
  { name: 'Rendered hook', target: 1.9, file: 'session-start', nativeEvent: 'SessionStart' },
];

const inputFor = (nativeEvent: string) => JSON.stringify(builtInEnvelopes('claude', nativeEvent)[0].envelope);

/** As in a development install: it finds the server by its file, spools the envelope and posts. */
async function withReceipt(project: Scratch) {
  const server = await startServerProcess(project);
  try {
    await server.built();
    const runs = 101;
    const input = inputFor('PreToolUse');
    const wrapper = project.path('artifact/hooks/tool-before.claude.mjs');
    const env = { ...benchEnv, AGENT_BUNDLE_DEV_RECEIPTS: project.path('.agent-bundle/hook-receipts.json') };
    const figure = await measure({ name: 'Plain hook with its receipt', target: 1.4, runs }, () =>
      timedScript([wrapper], /Seen/, { input, env }),
    );
    const { data } = await server.client.GET('/api/trace');
    assert.equal(data.entries.filter(({ kind }) => kind === 'hook.completed').length, runs);
    return figure;
  } finally {
    await server.close();
  }
}

/** From spawn to exit, which is how long a host waits. */
export async function* hooks() {
  const project = scratchProject(files);
  try {
    assert.equal(
      spawnSync(process.execPath, [cliPath, 'build'], { cwd: project.root, env: benchEnv }).status,
      0,
    );
    for (const { name, target, file, nativeEvent } of figures) {
      const wrapper = project.path(`artifact/hooks/${file}.claude.mjs`);
      const input = inputFor(nativeEvent);
      yield await measure({ name, target, runs: 101 }, () => timedScript([wrapper], /Seen/, { input }));
    }
    yield await withReceipt(project);
  } finally {
    project.remove();
  }
}
