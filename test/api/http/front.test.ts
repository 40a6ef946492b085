import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { openFront } from '../../../server/api/http/front.ts';
import { createAccess } from '../../../server/base/net/access.ts';
import { listen } from '../../../server/base/net/listen.ts';
import { send } from './raw.ts';

/** A server that has not loaded its router yet. */
async function starting() {
  const { server, origin } = await listen(0);
  onTestFinished(() => server.close().closeAllConnections());
  return { server, origin, setRouter: openFront(server, createAccess(origin, [], 'key')) };
}

test('the page and its script are served before there is a router, with the usual headers', async () => {
  const { origin } = await starting();
  const page = await send(origin, '/trace/trc_1?code=x');
  const script = await send(origin, page.body.match(/<script[^>]* src="([^"]+)"/)[1]);
  for (const { status, headers } of [page, script])
    expect([status, headers['content-security-policy']]).toEqual([200, expect.stringContaining("'none'")]);
  expect([page, script].map(({ headers }) => headers['cache-control'])).toEqual([
    'no-store',
    'max-age=31536000, immutable',
  ]);
  const head = await send(origin, '/', { method: 'HEAD' });
  expect([head.body, head.headers['content-length']]).toEqual(['', String(Buffer.byteLength(page.body))]);
});

test.each([
  [{ headers: { host: 'rebound.example' } }, 'AB8008', undefined],
  [{ headers: { host: undefined } }, 'AB8008', undefined],
  [{ headers: { origin: 'http://other.example' } }, 'AB8003', undefined],
  [{ method: 'POST', body: '{}' }, 'AB8007', 'GET, HEAD'],
])('a request for the page with %j is %s', async (request, code, allow) => {
  const { status, json, headers } = await send((await starting()).origin, '/', request);
  expect(status).toBeGreaterThanOrEqual(400);
  expect([json.diagnostic.code, headers.allow]).toEqual([code, allow]);
});

test('any other request waits for the router, and keeps its body', async () => {
  const { server, origin, setRouter } = await starting();
  const answer = send(origin, '/api/project/rebuild', { method: 'POST', body: 'early' });
  await once(server, 'request');
  setRouter((request, response) => request.pipe(response));
  expect(await answer).toMatchObject({ body: 'early', headers: { 'x-content-type-options': 'nosniff' } });
});
