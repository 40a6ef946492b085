import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../support/server.ts';
import { send } from './raw.ts';

const { url: origin, close } = await startServer();
afterAll(close);

test('the page and its script are served with the usual headers', async () => {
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
  const { status, json, headers } = await send(origin, '/', request);
  expect(status).toBeGreaterThanOrEqual(400);
  expect([json.diagnostic.code, headers.allow]).toEqual([code, allow]);
});
