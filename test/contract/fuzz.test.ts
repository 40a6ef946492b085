import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { examplesOf, isValid, mutatedCalls, plainCalls } from './calls.ts';
import { caller, isStream } from './exchange.ts';
import { startNotesServer } from './notes-server.ts';
import { operations } from './spec.ts';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 60) };
const streams = operations.filter(({ responses }) =>
  Object.keys(responses[200]?.content ?? {}).some(isStream),
);

const server = await startNotesServer();
afterAll(() => server.close());
const { open, send } = caller(server);

async function allExamples(operation) {
  const examples = [];
  for await (const call of examplesOf(operation, send)) examples.push(call);
  return examples;
}

async function agreesWithAjv(operation, call) {
  const { status, code, label } = await send(operation, call);
  const malformed = { status: 400, code: operation.invalidCode };
  if (isValid(operation, call)) expect({ status, code }, label).not.toEqual(malformed);
  else expect({ status, code }, label).toEqual(malformed);
}

describe.each(operations)('$id', (operation) => {
  test('succeeds on an example', async () => {
    // Again and again, since a link can lose a race: an invocation may end before its cancellation.
    await expect
      .poll(async () => {
        const labels = [];
        for await (const call of examplesOf(operation, send)) {
          const { status, label } = await send(operation, call);
          if (status < 300) return 'success';
          labels.push(label);
        }
        return labels;
      })
      .toBe('success');
  });

  if (operation.body || operation.parameters.length > 0) {
    test.each([
      ['plain', plainCalls],
      ['mutated', mutatedCalls],
    ])('agrees with Ajv on %s requests', async (_, callsOf) => {
      const calls = callsOf(operation, await allExamples(operation));
      await fc.assert(
        fc.asyncProperty(calls, (call) => agreesWithAjv(operation, call)),
        settings,
      );
    });
  }

  if (operation.body) {
    test.each([
      ['cut short', 'AB8001', '{"a":', {}],
      ['with a trailing comma', 'AB8001', '{"a":1,}', {}],
      ['sent as text', 'AB8009', '{}', { 'content-type': 'text/plain' }],
      ['sent as a form', 'AB8009', 'a=1', { 'content-type': 'application/x-www-form-urlencoded' }],
      ['one byte too long', 'AB8010', '{}'.padEnd(operation.bodyLimit + 1), {}],
    ])('refuses a body %s with %s', async (_, code, body, headers) => {
      const { value: call } = await examplesOf(operation, send).next();
      expect((await send(operation, call, headers, body)).code).toBe(code);
    });
  }
});

// Last, so that the streams replay all that the requests above made the server say.
test.each(streams)('$id sends frames that match their schema', async (operation) => {
  const answers = await Promise.all((await allExamples(operation)).map((call) => open(operation, call)));
  const opened = answers.filter(({ frames }) => frames);
  await expect.poll(() => opened.some(({ frames }) => frames.length > 0)).toBe(true);
  // Live frames too, and time for a finite stream to reach its end.
  for (const other of operations.filter(({ method }) => method === 'POST')) {
    for await (const call of examplesOf(other, send)) await send(other, call);
  }
  for (const answer of opened) answer.close();
});
