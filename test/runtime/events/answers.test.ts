import { describe, expect, test } from 'vitest';
import { families } from '../../../server/hosts/contract/families.ts';
import { builtInEnvelopes, judgeHook } from '../../../server/hosts/hooks.ts';
import { encodeAnswer } from '../../../server/hosts/wire/answer.ts';
import { allWires, canonicalInput, decodeEnvelope } from '../../../server/hosts/wire/index.ts';

const pairs = allWires.flatMap(({ id: host, events }) =>
  Object.entries(events).map(([family, { name }]) => ({ host, family, nativeEvent: name })),
);

function legalDecisions(family) {
  const powers = families[family];
  const optional = (key, value) => (powers.includes(key) ? [{}, { [key]: value }] : [{}]);
  return ['continue', ...['allow', 'ask', 'deny'].filter((outcome) => powers.includes(outcome))].flatMap(
    (outcome) =>
      [undefined, ' ', 'Because.'].flatMap((reason) =>
        optional('additionalContext', 'Know this.').flatMap((context) =>
          (outcome === 'deny' ? [{}] : optional('updatedInput', { command: 'ls' })).map((input) => ({
            outcome,
            reason,
            ...context,
            ...input,
          })),
        ),
      ),
  );
}

describe.each(pairs)('$family on $host', ({ host, family, nativeEvent }) => {
  test('the host honours all that is printed, and what is not printed is reported', () => {
    for (const decision of legalDecisions(family)) {
      const answer = encodeAnswer(host, family, decision);
      const verdict = judgeHook(host, { nativeEvent, ...answer });
      const lost = (power) => answer.losses.some((loss) => loss.power === power);
      const label = JSON.stringify({ decision, answer, verdict });
      const effect = {
        continue: 'continue',
        allow: lost('allow') ? 'continue' : 'allow',
        ask: lost('ask') ? 'block' : 'ask',
        deny: lost('deny') ? 'ignored-error' : 'block',
      }[decision.outcome];
      expect(verdict.ignored, label).toBeUndefined();
      expect(verdict.effect, label).toBe(effect);
      if (effect === 'block' && decision.reason === 'Because.')
        expect(verdict.reason, label).toBe('Because.');
      if (!lost('deny'))
        expect(verdict.context, label).toBe(
          lost('additionalContext') ? undefined : decision.additionalContext,
        );
      expect(verdict.updatedInput, label).toEqual(effect === 'block' ? undefined : decision.updatedInput);
    }
  });

  test('continuing prints nothing, and there is an envelope to try', () => {
    expect(encodeAnswer(host, family, { outcome: 'continue' })).toEqual({
      stdout: '',
      stderr: '',
      exitCode: 0,
      losses: [],
    });
    expect(builtInEnvelopes(host, nativeEvent)).not.toEqual([]);
  });
});

test('a deny is lost only where the host cannot block', () => {
  const lost = pairs.filter(
    ({ host, family }) =>
      families[family].includes('deny') && encodeAnswer(host, family, { outcome: 'deny' }).exitCode === 1,
  );
  expect(lost.map(({ host, family }) => `${host} ${family}`).sort()).toEqual([
    'claude agent/start',
    'codex agent/start',
    'codex compact/before',
    'cursor compact/before',
  ]);
});

test('each legal answer is one that some host can express', () => {
  for (const [family, powers] of Object.entries(families)) {
    const expressible = allWires.flatMap(({ events }) => events[family]?.powers ?? []);
    expect(new Set(expressible), family).toEqual(new Set(powers));
  }
});

test("Cursor's keys and encodings become canonical fields", () => {
  const envelope = {
    conversation_id: 'c',
    cwd: '',
    workspace_roots: ['/p'],
    tool_output: '{"n":1}',
    loop_count: 1,
    model: null,
  };
  expect(canonicalInput('cursor', envelope)).toEqual({
    sessionId: 'c',
    cwd: '/p',
    toolResponse: { n: 1 },
    reentry: true,
  });
  expect(decodeEnvelope('cursor', { ...envelope, cwd: '/p/a' }).cwd).toEqual({
    value: '/p/a',
    nativeKey: 'cwd',
  });
});
