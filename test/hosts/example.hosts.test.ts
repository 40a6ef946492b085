import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { hasHost, realHosts } from '../support/hosts/copies.ts';
import { type Machine, openMachine } from '../support/hosts/machine.ts';
import { repositoryRoot, type Scratch, scratchFolder, scratchProject } from '../support/project.ts';

const hosts = realHosts.filter(hasHost);

// The example has no tool that tells who called it, so a second plugin stands beside it.
const notesFiles = {
  'src/mcp/notes/tools/caller.ts': `import { defineTool } from 'agent-bundle/routes';
import { agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export default defineTool(
  { description: 'Tells who called.', annotations: { readOnlyHint: true }, inputSchema: z.object({}) },
  async () => {
    const { host, session, workspace, lineage, invocation } = await agent();
    return { host, session, workspace, lineage, invocation };
  },
);
`,
};

describe.runIf(hosts.length > 0)('the built example', () => {
  let artifacts: Scratch;
  let notes: Scratch;

  afterAll(() => {
    artifacts.remove();
    notes.remove();
  });
  beforeAll(async () => {
    artifacts = scratchFolder();
    notes = scratchProject(notesFiles);
    const roots = { example: join(repositoryRoot, 'examples/repo-assistant'), notes: notes.root };
    for (const [name, root] of Object.entries(roots)) {
      const { diagnostics } = await buildArtifact({ root, output: artifacts.path(name) });
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    }
  });

  describe.for(realHosts)('in %s', (host) => {
    if (!hosts.includes(host)) return void test.skip('needs the host');
    let machine: Machine;
    let turn: Awaited<ReturnType<Machine['run']>>;

    beforeAll(async () => {
      machine = await openMachine(host, { waitsForServers: true });
      const { project } = machine;
      mkdirSync(join(project, 'docs/decisions'), { recursive: true });
      writeFileSync(
        join(project, 'docs/decisions/0001-queue.md'),
        '# Keep one queue\n\nTwo queues lost their order.\n',
      );
      await machine.install(artifacts.path('example'));
      await machine.install(artifacts.path('notes'));
      turn = await machine.run(
        [
          {
            id: 'find',
            mcp: { plugin: 'repo-assistant', server: 'repo', tool: 'find_decisions' },
            input: { query: 'queue', directory: project },
          },
          { id: 'push', shell: 'git push --force' },
          { id: 'status', shell: 'git status' },
          { id: 'caller', mcp: { plugin: 'notes', server: 'notes', tool: 'caller' } },
        ],
        {
          allowedTools: [
            'Bash(git:*)',
            'mcp__plugin_repo-assistant_repo__find_decisions',
            'mcp__plugin_notes_notes__caller',
          ],
        },
      );
    }, 200_000);
    afterAll(() => machine.close());

    test('gives the model its session context', () => {
      expect(turn.requests[0]?.text).toContain('Keep one queue (docs/decisions/0001-queue.md)');
    });

    test('answers a call of its tool', () => {
      expect(turn.requests[1]?.toolResult('find')).toContain('Two queues lost their order.');
    });

    test('stops a force push, and lets another command through', () => {
      expect(turn.requests[2]?.toolResult('push')).toContain('Use git push --force-with-lease');
      expect(turn.requests[2]?.toolResult('push')).not.toContain('fatal:');
      expect(turn.requests[3]?.toolResult('status')).toContain('On branch main');
    });

    test('tells a tool its host, session and call', () => {
      const result = turn.requests[4]?.toolResult('caller') ?? '';
      expect(JSON.parse(result.slice(result.indexOf('{'))), result).toMatchObject({
        host: { state: 'available', value: { name: host } },
        session: { state: 'available', value: { sessionId: turn.sessionId } },
        invocation: { toolUseId: 'caller' },
        lineage: { state: 'unavailable' },
        workspace: { value: { root: machine.project } },
      });
    });

    test.runIf(host === 'claude').each(['marketplace.json', 'plugin.json'])(
      'passes strict validation of %s',
      async (file) => {
        const { stdout } = await machine.command(
          'plugin',
          'validate',
          '--strict',
          artifacts.path(`example/.claude-plugin/${file}`),
        );
        expect(stdout).toContain('Validation passed');
      },
    );
  });
});
