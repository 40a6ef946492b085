import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isValid, mutatedCalls, plainCalls } from './calls.ts';
import { operations, responseFault, spec } from './spec.ts';

const named = (name) => ({ $ref: `#/components/schemas/${name}` });
const examples = Object.entries(spec.components.schemas).flatMap(([name, schema]) =>
  (schema.examples ?? []).map((example) => [name, example]),
);

test.each(examples)('an example of %s matches its schema', (name, example) => {
  expect(responseFault(named(name), example)).toBeUndefined();
});

test('an undeclared field is a fault, also deep within oneOf and allOf', () => {
  const document = (node) => ({ version: 1, status: 'success', root: { kind: 'result', children: [node] } });
  const node = { kind: 'progress', completed: 1 };
  expect(responseFault(named('AgentDocument'), document(node))).toBeUndefined();
  expect(responseFault(named('AgentDocument'), document({ ...node, stray: 1 }))).toContain('stray');
});

test.each(operations.filter(({ body, parameters }) => body || parameters.length > 0))(
  'the fuzzer makes both valid and invalid requests for $id',
  (operation) => {
    const validShare = (callsOf) =>
      fc
        .sample(callsOf(operation, [{ parameters: {}, body: {} }]), { seed: 1, numRuns: 100 })
        .filter((call) => isValid(operation, call)).length / 100;
    expect(validShare(plainCalls)).toBeGreaterThan(0.5);
    expect(validShare(mutatedCalls)).toBeLessThan(0.5);
  },
);
