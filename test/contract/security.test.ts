import { afterAll, describe, expect, test } from 'vitest';
import { type Call, examplesOf } from './calls.ts';
import { caller } from './exchange.ts';
import { startNotesServer } from './notes-server.ts';
import { operations, spec } from './spec.ts';

const schemes = Object.keys(spec.components.securitySchemes).filter((name) => name !== 'origin');
const anonymous = { 'x-agent-bundle-session': undefined, authorization: undefined };

const server = await startNotesServer();
afterAll(() => server.close());
const { send } = caller(server);

const example = async (operation) => (await examplesOf(operation, send).next()).value;
const attempt = async (operation) => send(operation, await example(operation));
const run = (id) => attempt(operations.find((operation) => operation.id === id));

const [cookieName, sessionCookie] = (await run('getSession')).headers['set-cookie'][0].split(/[=;]/);
const { browserKey } = (await run('admitBrowser')).body;
const secrets = { sessionToken: server.token, browserKey, sessionCookie, receiptToken: server.receiptToken };

function presenting(scheme, secret) {
  const { in: place, name, type } = spec.components.securitySchemes[scheme];
  if (type === 'http') return { ...anonymous, authorization: `Bearer ${secret}` };
  return {
    ...anonymous,
    ...(place === 'cookie' ? { cookie: `${cookieName}=${secret}` } : { [name]: secret }),
  };
}

test('these tests hold a secret for each scheme', () => {
  expect(Object.keys(secrets).sort()).toEqual(schemes.toSorted());
});

describe.each(operations)('$id', (operation) => {
  const isOpen = operation.schemes.length === 0;
  const isForHooks = operation.origin === 'forbidden';
  const originRefusal = isForHooks ? 'AB8247' : 'AB8003';
  // Following links may run a route, so one example serves until a request that gets through may have used it up.
  let unused: Call | undefined;
  const expectAccess = async (headers, allowed, refusal = isForHooks ? 'AB8247' : 'AB8004') => {
    unused ??= await example(operation);
    const { status, code, label } = await send(operation, unused, headers);
    if (status !== 400 && status !== 403 && operation.method !== 'GET') unused = undefined;
    if (allowed) expect([400, 403], label).not.toContain(status);
    else expect(code, label).toBe(refusal);
  };

  test(`${isOpen ? 'needs no' : 'needs a'} credential`, () => expectAccess(anonymous, isOpen));

  for (const scheme of schemes) {
    const allowed = isOpen || operation.schemes.includes(scheme);
    test(`${allowed ? 'opens' : 'stays shut'} to ${scheme}`, () =>
      expectAccess(presenting(scheme, secrets[scheme]), allowed));
  }

  for (const scheme of operation.schemes) {
    test(`stays shut to a wrong ${scheme}`, async () => {
      const secret = secrets[scheme];
      const nearMiss = secret.replace(/^./, (first) => (first === 'a' ? 'b' : 'a'));
      for (const wrong of ['', nearMiss, secret.slice(0, -1), `${secret}a`]) {
        await expectAccess(presenting(scheme, wrong), false);
      }
    });
  }

  test('refuses a foreign Origin', async () => {
    const { port } = new URL(server.url);
    const origins = ['null', 'http://example.test', 'http://127.0.0.1:1', `https://127.0.0.1:${port}`];
    for (const origin of [...origins, `${server.url}.example.test`])
      await expectAccess({ origin }, false, originRefusal);
  });

  test(`${operation.origin === 'required' ? 'needs an' : 'needs no'} Origin`, () =>
    expectAccess({ origin: undefined }, operation.origin !== 'required', originRefusal));

  if (isForHooks) {
    test("refuses the server's own Origin", () => expectAccess({ origin: server.url }, false));
    test('stays shut to the session token as a bearer token', () =>
      expectAccess(presenting('receiptToken', server.token), false));
  }

  test('refuses a foreign Host', async () => {
    const { port } = new URL(server.url);
    for (const host of [`example.test:${port}`, `127.0.0.1.example.test:${port}`, '127.0.0.1:1']) {
      await expectAccess({ host }, false, 'AB8008');
    }
  });
});
