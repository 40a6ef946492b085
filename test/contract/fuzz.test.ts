import fc from 'fast-check';
import PQueue from 'p-queue';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasInspector } from '../support/inspector.ts';
import { type Call, examplesOf, isValid, mutatedCalls, plainCalls } from './calls.ts';
import { caller, isStream } from './exchange.ts';
import { startNotesServer } from './notes-server.ts';
import { needsHost, operations } from './spec.ts';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 60) };
const streams = operations.filter(
  (operation) => !needsHost(operation) && Object.keys(operation.responses[200]?.content ?? {}).some(isStream),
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

/** Sends the seed's calls a few at a time. Only a failure is gone through one by one, to shrink it. */
async function holdsForAll(calls, check) {
  const seen = new Map<string, number>();
  // A second copy of a call tests what the first has used up. A third tests nothing new.
  const sample = fc.sample(calls, settings).filter((call) => {
    const key = JSON.stringify(call);
    return seen.set(key, (seen.get(key) ?? 0) + 1).get(key) <= 2;
  });
  const queue = new PQueue({ concurrency: 6 });
  const results = await Promise.allSettled(sample.map((call) => queue.add(() => check(call))));
  const failed = results.findIndex(({ status }) => status === 'rejected');
  if (failed === -1) return;
  await fc.assert(fc.asyncProperty(calls, check), settings);
  throw new Error(`Failed only beside other calls: ${JSON.stringify(sample[failed])}`, {
    cause: results[failed].reason,
  });
}

describe.each(operations)('$id', (operation) => {
  let examples: Call[] | undefined;

  if (!needsHost(operation) && (operation.id !== 'launchInspector' || hasInspector()))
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
      // A read uses nothing up, so its examples are found once.
      if (!examples || operation.method !== 'GET') examples = await allExamples(operation);
      await holdsForAll(callsOf(operation, examples), (call) => agreesWithAjv(operation, call));
    });
  }

  if (operation.body) {
    test.each([
      ['cut short', 'AB8001', '{"a":', {}],
      ['with a trailing comma', 'AB8001', '{"a":1,}', {}],
      ['sent as text', 'AB8009', '{}', { 'content-type': 'text/plain' }],
      ['sent as a form', 'AB8009', 'a=1', { 'content-type': 'application/x-www-form-urlencoded' }],
      ['one byte too long', operation.tooLargeCode, '{}'.padEnd(operation.bodyLimit + 1), {}],
    ])('refuses a body %s with %s', async (_, code, body, headers) => {
      const { value: call } = await examplesOf(operation, send).next();
      expect((await send(operation, call, headers, body)).code).toBe(code);
    });
  }
});

// Last, so that the streams replay all that the requests above made the server say.
describe('streams', () => {
  const opened = new Map();
  beforeAll(async () => {
    for (const operation of streams) {
      const answers = await Promise.all((await allExamples(operation)).map((call) => open(operation, call)));
      opened.set(
        operation.id,
        answers.filter(({ frames }) => frames),
      );
    }
    // Live frames too, and time for a finite stream to reach its end. One round serves every stream.
    for (const other of operations.filter(({ method }) => method === 'POST')) {
      for await (const call of examplesOf(other, send)) await send(other, call);
    }
  });

  test.each(streams)('$id sends frames that match their schema', async ({ id }) => {
    await expect.poll(() => opened.get(id).some(({ frames }) => frames.length > 0)).toBe(true);
    for (const answer of opened.get(id)) answer.close();
  });
});
