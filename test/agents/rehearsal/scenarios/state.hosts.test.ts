import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Rehearsal, rehearse } from '../../../../server/main/testing.ts';
import { workspacePlugin } from '../../../runtime/state/workspace-plugin.ts';
import { hasHost, hostsEnv, realHosts } from '../../../support/hosts/copies.ts';
import { scratchProject, toolSource } from '../../../support/project.ts';

const dispatch = (note: string) =>
  `await context.state.dispatch('added', ${note}, { idempotencyKey: crypto.randomUUID() })`;
const seeded = (fixture: object, added: string, expected = {}) =>
  JSON.stringify({
    ...fixture,
    workspace: 'scratch',
    state: { notes: ['in {{workspace}}'] },
    expect: { ...expected, state: { notes: ['in {{workspace}}', added] } },
  });

describe.runIf(realHosts.every(hasHost))('a fixture that seeds and expects the state', () => {
  const project = scratchProject({
    'src/state.ts': workspacePlugin['src/state.ts'],
    'src/mcp/notes/tools/add.ts': toolSource(`async ({ text }, context) => ${dispatch('text')}`),
    // A run without a host is in one of our own child processes.
    'src/mcp/notes/tools/fickle.ts': toolSource(
      `async (_input, context) => { ${dispatch("process.argv[1].endsWith('child.js') ? 'ours' : 'theirs'")}; return 'Done.'; }`,
    ),
    'src/events/session/start.ts': `import { events } from 'agent-bundle/routes';
export default events.session.start({}, async (context) => void (${dispatch("'started'")}));`,
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({ tools: ['shell'] }, async (context) => {
  const { state } = ${dispatch("'hook'")};
  return { outcome: 'deny', reason: 'After ' + state.notes.length + ' notes.' };
});`,
    'fixtures/tool/notes/add/second.json': seeded({ input: { text: 'b' } }, 'b', { result: { revision: 1 } }),
    'fixtures/tool/notes/fickle/differs.json': seeded({ input: {} }, 'ours'),
    ...Object.fromEntries(
      realHosts.map((host) => [
        `fixtures/event/tool/before/counts-${host}.json`,
        seeded(
          { surface: { kind: 'event', host }, input: { tool_name: 'Bash', tool_input: { command: 'ls' } } },
          'hook',
          {
            outcome: 'represented-error',
            result: { reason: 'After 2 notes.' },
          },
        ),
      ]),
    ),
  });
  let rehearsal: Rehearsal;
  beforeAll(async () => {
    rehearsal = await rehearse(project.root, { env: hostsEnv(), scenarios: ['fixtures'] });
  }, 200_000);
  afterAll(project.remove);

  describe.for(realHosts)('in %s', (host) => {
    const result = (name: string) =>
      rehearsal.hosts.find((each) => each.host === host).scenarios.find((each) => each.name.endsWith(name));

    test.for(['second', `counts-${host}`])(
      'starts from its seed, whatever earlier hooks stored: %s',
      (name) => {
        expect(result(name)).toMatchObject({ status: 'passed', diagnostics: [] });
      },
    );

    test('fails when the host leaves another state', () => {
      expect(result('differs')).toMatchObject({
        status: 'failed',
        diagnostics: [{ code: 'AB9123', message: expect.stringMatching(/notes\[1\] is "ours".*"theirs"/) }],
      });
    });
  });
});
