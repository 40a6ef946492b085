import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { builtInEnvelopes } from '../../server/hosts/hooks.ts';
import { cliPath } from '../support/cli.ts';
import { type Scratch, scratchProject } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { benchEnv, measure, settle, timedScript } from './measure.ts';

const files = {
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ canonical }) => ({ outcome: 'deny', reason: 'Seen ' + canonical.event }));`,
  'src/events/session/start.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.session.start({}, ({ canonical }) => <Agent.Context>Seen {canonical.event}</Agent.Context>);`,
};

const figures = [
  { name: 'Hook without a view', target: 1.15, file: 'tool-before', nativeEvent: 'PreToolUse' },
  { name: 'Rendered hook', target: 1.9, file: 'session-start', nativeEvent: 'SessionStart' },
];

const inputFor = (host, nativeEvent: string) =>
  JSON.stringify(builtInEnvelopes(host, nativeEvent)[0].envelope);

/** Through a development install's launcher, which finds the epoch. The hook spools its envelope, and posts. */
async function withReceipt(project: Scratch) {
  const server = await startServerProcess(project, { installHosts: ['cursor'] });
  try {
    const launcher = server.home.path('.cursor/plugins/local/notes/hooks/tool-before.cursor.cjs');
    const input = inputFor('cursor', 'preToolUse');
    await server.built();
    // The install follows the build.
    await settle();
    const runs = 101;
    const figure = await measure({ name: 'Hook without a view, with its receipt', target: 1.4, runs }, () =>
      timedScript([launcher], /Seen/, { input }),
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
      const wrapper = project.path(`artifact/hooks/${file}.claude.cjs`);
      const input = inputFor('claude', nativeEvent);
      yield await measure({ name, target, runs: 101 }, () => timedScript([wrapper], /Seen/, { input }));
    }
    yield await withReceipt(project);
  } finally {
    project.remove();
  }
}
