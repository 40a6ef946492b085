import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInEnvelopes } from '../../server/hosts/hooks.ts';
import { readJson } from '../support/build.ts';
import { realHosts } from '../support/hosts/copies.ts';
import { repositoryRoot } from '../support/project.ts';

type Envelope = Record<string, unknown>;

/** Tools and cases that no built-in envelope stands for. */
const withoutExample = /in-subagent|structured|Skill|update_plan|request_user_input/;

const kindOf = (value: unknown) => (Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value);
const shapeOf = (envelope: Envelope) =>
  Object.fromEntries(Object.entries(envelope).map(([key, value]) => [key, kindOf(value)]));
const caseOf = ({ tool_name, source }: Envelope) => String(tool_name ?? source).replace(/^mcp__.*/, 'mcp');

describe.each(realHosts)('the built-in envelopes of %s', (host) => {
  const folder = join(repositoryRoot, 'test/recordings/envelopes', host);

  test.each(readdirSync(folder).filter((file) => !withoutExample.test(file)))(
    'have the keys and types of %s',
    (file) => {
      const recorded = readJson(folder, file);
      const example = builtInEnvelopes(host, recorded.hook_event_name).find(
        ({ envelope }) => caseOf(envelope) === caseOf(recorded),
      );
      expect(shapeOf(example?.envelope ?? {})).toEqual(shapeOf(recorded));
    },
  );
});

test.each([
  ['claude', 'Stop', { stop_hook_active: true }],
  ['codex', 'SubagentStop', { stop_hook_active: true }],
  ['cursor', 'stop', { loop_count: 1 }],
] as const)('%s has a re-entry for %s', (host, event, fields) => {
  expect(builtInEnvelopes(host, event)).toMatchObject([
    { name: 'default' },
    { name: 'reentry', envelope: fields },
  ]);
});

test.each(['PostToolUseFailure', 'constructor'])('Codex has no envelope for %s', (event) => {
  expect(builtInEnvelopes('codex', event)).toEqual([]);
});

test('changing an envelope leaves the next one as it was', () => {
  const input = () => builtInEnvelopes('claude', 'PreToolUse')[0]?.envelope.tool_input;
  Object.assign(input() ?? {}, { command: 'changed' });
  expect(input()).toEqual({ command: 'git status --short' });
});
