import { expect, test } from 'vitest';
import { rehearse } from '../../../server/agents/rehearsal/rehearse.ts';
import { configSource, testProject } from '../../support/build.ts';
import { hasHost, hostsEnv, realHosts } from '../../support/hosts/copies.ts';

test.runIf(realHosts.every(hasHost))(
  'each host gets a command or an agent once, and one scenario calls it in both',
  async () => {
    const project = testProject({
      'agent-bundle.config.ts': configSource("asSkills: ['commands', 'agents']"),
      'src/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nTidy.\n',
      'src/commands/hello.md': '---\ndescription: Greets.\n---\nSay hello.\n',
      'src/commands/Ship_It.md':
        '---\ndisable-model-invocation: true\n---\n# Ships\n\nRelease $ARGUMENTS now.\n',
      'src/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews.\n---\nReview strictly.\n',
      'fixtures/scenarios/ship.yaml': `steps:
  - command: Ship_It the fix
    expect: { seen: Release the fix now, notSeen: '- notes:ship-it', codex: { seen: Release $ARGUMENTS now } }
  - skill: reviewer
    hosts: [codex]
    expect: { seen: Review strictly }
`,
    });
    const { hosts, passed } = await rehearse(project.root, { env: hostsEnv() });
    expect(hosts.flatMap(({ differences }) => differences)).toEqual([]);
    expect(hosts.map(({ loaded }) => loaded.documents.map(({ name }) => name.slice(6)).sort())).toEqual([
      ['Ship_It', 'hello', 'reviewer', 'tidy'],
      ['hello', 'reviewer', 'ship-it', 'tidy'],
    ]);
    expect(hosts.flatMap(({ scenarios }) => scenarios)).toMatchObject([
      { status: 'passed' },
      { status: 'passed' },
    ]);
    expect(passed).toBe(true);
  },
  120_000,
);
