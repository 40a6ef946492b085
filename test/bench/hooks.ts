import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { builtInEnvelopes } from '../../server/hosts/envelopes.ts';
import { cliPath } from '../support/cli.ts';
import { scratchProject } from '../support/project.ts';
import { benchEnv, measure, timed } from './measure.ts';

const files = {
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ canonical }) => ({ outcome: 'deny', reason: 'Seen ' + canonical.event }));`,
  'src/events/session/start.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.session.start({}, ({ canonical }) => <Agent.Context>Seen {canonical.event}</Agent.Context>);`,
};

const figures = [
  { name: 'Plain hook', target: 1.3, file: 'tool-before', nativeEvent: 'PreToolUse' },
  { name: 'Rendered hook', target: 2.2, file: 'session-start', nativeEvent: 'SessionStart' },
];

/** From spawn to exit, which is how long a host waits. */
export async function* hooks() {
  const project = scratchProject(files);
  try {
    assert.equal(
      spawnSync(process.execPath, [cliPath, 'build'], { cwd: project.root, env: benchEnv }).status,
      0,
    );
    for (const { name, target, file, nativeEvent } of figures) {
      const input = JSON.stringify(builtInEnvelopes('claude', nativeEvent)[0].envelope);
      const wrapper = project.path(`artifact/hooks/${file}.claude.mjs`);
      const answer = () =>
        spawnSync(process.execPath, [wrapper], { input, env: benchEnv, encoding: 'utf8' }).stdout;
      yield await measure({ name, target, runs: 41 }, () => timed(() => assert.match(answer(), /Seen/)));
    }
  } finally {
    project.remove();
  }
}
