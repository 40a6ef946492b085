import Fastify from 'fastify';
import { afterAll, expect, test } from 'vitest';
import { operations as table } from '../../generated/operations.ts';
import { registerRoutes } from '../../server/api/http/routes.ts';
import { createDispatch } from '../../server/api/operations/dispatch.ts';
import { startServerProcess } from '../support/server.ts';
import { operations, resolve, spec } from './spec.ts';

const rows = Object.entries(table).map(([id, row]) => ({ id, ...row }));
const withoutHttp = rows.filter(({ transports }) => !transports.includes('http'));

const server = await startServerProcess();
afterAll(() => server.close());
const headers = { origin: server.url, 'x-agent-bundle-session': server.token };

test('the served document holds the operations that HTTP offers, and no others', async () => {
  expect(withoutHttp.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['build', 'install', 'simulateHook']),
  );
  expect(operations.map(({ id }) => id).sort()).toEqual(
    rows.flatMap(({ id, transports }) => (transports.includes('http') ? id : [])).sort(),
  );
  const served = await fetch(`${server.url}/api/openapi.json`);
  expect(await served.json()).toEqual(spec);
  expect(JSON.stringify(spec)).not.toContain('x-takes');
});

test.each(withoutHttp)('$id is not served, even to a holder of the token', async ({ method, path }) => {
  const response = await fetch(server.url + path, {
    method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: method === 'GET' ? undefined : JSON.stringify({ root: server.project.root }),
  });
  expect([response.status, (await response.json()).diagnostic.code]).toEqual([404, 'AB8007']);
});

test('a handler alone does not put an operation on a transport', async () => {
  const handlers = { build: () => ({}), getStatus: () => ({}) };
  const app = Fastify();
  registerRoutes(app, handlers, undefined);
  const isRouted = ({ method, path }) => app.hasRoute({ method, url: path });
  expect([table.getStatus, table.build].map(isRouted)).toEqual([true, false]);
  const dispatch = createDispatch('mcp', () => handlers);
  await expect(dispatch('getStatus', {})).resolves.toEqual({});
  await expect(dispatch('build', { body: { root: '.' } })).rejects.toThrow('build is not offered over mcp.');
});

/** The name of each field that a request may hold, at any depth. */
function fieldsOf(node): string[] {
  const { properties = {}, items, oneOf = [], anyOf = [], allOf = [] } = resolve(node) ?? {};
  const inner = [...Object.values(properties), ...oneOf, ...anyOf, ...allOf, ...(items ? [items] : [])];
  return [...Object.keys(properties), ...inner.flatMap(fieldsOf)];
}

// `x-takes` is written by hand, so this catches a field that should have it. docs/contract.md says why each is safe.
test('the HTTP inputs that are named like a path, a command or a URL are the known ones', () => {
  const suspect = /(path|root|dir|directory|folder|file|cwd|command|url|uri)s?$/i;
  const found = operations.flatMap(({ id, parameters, body }) =>
    [...new Set([...parameters.map(({ name }) => name), ...fieldsOf(body)])]
      .filter((name) => suspect.test(name))
      .map((name) => `${id} ${name}`),
  );
  expect(found.sort()).toEqual([
    'createInvocation command',
    'getEpochFile path',
    'openApp resourceUri',
    'rebuild paths',
    'runMcpOperation uri',
    'saveFixture command',
  ]);
});
