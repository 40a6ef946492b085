import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Rehearsal, rehearse } from '../../../../server/main/testing.ts';
import { stated } from '../../../limits/page.ts';
import { tools } from '../../../runtime/plugin.ts';
import { hasHost, hostsEnv, realHosts } from '../../../support/hosts/copies.ts';
import { scratchProject } from '../../../support/project.ts';

const most = stated('Questions of a call');

const right = `steps:
  - tool: greet
    answers: [{ accept: { name: Ada, days: [Tue] } }]
    expect: { seen: "Run 1: accept Ada Tue 2" }
  - { tool: greet, answers: [decline], expect: { seen: "Run 2: decline" } }
  - { tool: greet, answers: [cancel], expect: { seen: "Run 3: cancel" } }
  - { tool: many, answers: [${Array(most).fill('decline')}], expect: { seen: All asked } }
  - { tool: title, expect: { outcome: failed, seen: AB4541 } }
  - { tool: embed, expect: { seen: Buy milk } }
expect: { notSeen: notes__reorder, claude: { seen: notes__greet } } # Codex names no tool until its model looks
`;

const wrong = `steps:
  - { tool: greet, expect: ran }
  - { tool: greet, answers: [decline, cancel] }
  - { tool: greet, answers: [{ accept: { name: Ada, nmae: Ada } }] }
  - { tool: title, answers: [{ model: Notes }], expect: failed }
  - { tool: reorder }
`;

describe.runIf(realHosts.every(hasHost))("a compiled tool's questions", () => {
  const project = scratchProject({
    ...tools({
      greet: `async (_input, { ask }) => {
        globalThis.runs = (globalThis.runs ?? 0) + 1;
        const form = z.object({ name: z.string(), days: z.array(z.enum(['Mon', 'Tue'])).optional(), seats: z.int().default(2) });
        const { action, value } = await ask('Who?', form);
        return ['Run ' + globalThis.runs + ':', action, value?.name, value?.days, value?.seats].join(' ');
      }`,
      many: `async (_input, { ask }) => {
        for (let left = ${most}; left > 0; left--) await ask('Sure?', z.object({ sure: z.boolean() }));
        return 'All asked.';
      }`,
      title: `(_input, { sample }) => sample('Name it.')`,
      embed: `() => <Agent.Resource uri="notes://a" mimeType="text/plain" text="Buy milk." />`,
      reorder: [`() => 'Moved.'`, `visibility: 'app'`],
    }),
    'fixtures/scenarios/right.yaml': right,
    'fixtures/scenarios/wrong.yaml': wrong,
    'fixtures/tool/notes/greet/declined.json': JSON.stringify({ input: {}, answers: ['decline'] }),
    'fixtures/tool/notes/greet/unanswered.json': JSON.stringify({ input: {} }),
    'fixtures/tool/notes/title/sampled.json': JSON.stringify({ input: {}, answers: [{ model: 'Notes' }] }),
    'fixtures/tool/notes/reorder/moved.json': JSON.stringify({ input: {} }),
  });
  let rehearsal: Rehearsal;
  beforeAll(async () => {
    rehearsal = await rehearse(project.root, { env: hostsEnv(), scenarios: ['fixtures'] });
  }, 200_000);
  afterAll(project.remove);

  describe.for(realHosts)('in %s', (host) => {
    const on = () => rehearsal.hosts.find((each) => each.host === host);
    const result = (name: string) => on().scenarios.find((each) => each.name.endsWith(name));

    test('reach the user, and their answers reach the one run of the handler', () => {
      expect(result('right')).toMatchObject({ status: 'passed', diagnostics: [] });
      expect(on().differences).toEqual([]);
    });

    test('fail a step whose answers are not theirs, and a tool for Apps is not offered', () => {
      expect(result('wrong').diagnostics).toMatchObject([
        { line: 2, code: 'AB9132', message: expect.stringMatching(/no answer to question 1.*Who\?/) },
        { line: 3, code: 'AB9132', message: expect.stringContaining('Answer 2 was never asked for') },
        { line: 4, code: 'AB9132', message: expect.stringContaining('nmae') },
        { line: 5, code: 'AB9132', message: expect.stringContaining('Answer 1 was never asked for') },
        { line: 6, code: 'AB9127' },
      ]);
    });

    test("get a fixture's answers, where the host can ask for them", () => {
      expect(result('declined')).toMatchObject({ status: 'passed', diagnostics: [] });
      expect(result('unanswered').status).toBe('failed');
      for (const name of ['sampled', 'moved'])
        expect(result(name)).toMatchObject({ status: 'skipped', diagnostics: [{ code: 'AB9128' }] });
    });
  });
});
