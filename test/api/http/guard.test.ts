import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer, type TestServer } from '../../support/server.ts';
import { post, send } from './raw.ts';

const devOrigin = 'http://localhost:3000';
const token = 'x-agent-bundle-session';
let server: TestServer;
let port: string;
let cookie: string;
let browserKey: string;

beforeAll(async () => {
  server = await startServer({}, { workbenchDevOrigins: ['HTTP://LocalHost:3000/'] });
  port = new URL(server.url).port;
  const code = new URL(server.openUrl).searchParams.get('code');
  ({ browserKey } = (
    await post(server.url, '/api/project/admissions', { origin: server.url }, { code })
  ).json);
  const session = await send(server.url, '/api/project/session', { headers: server.headers });
  cookie = session.headers['set-cookie'][0];
});
afterAll(() => server.close());

async function outcome(path: string, changes = {}) {
  return (await send(server.url, path, { headers: { ...server.headers, ...changes } })).outcome;
}

describe.each(['/api/project/status', '/api/trace/stream', '/api/openapi.json'])('%s', (path) => {
  test.each([
    ['127.0.0.1:PORT', '200'],
    ['LOCALHOST:PORT', '200'],
    ['127.0.0.1', '400 AB8008'],
    ['127.0.0.1:1', '400 AB8008'],
    ['rebound.example:PORT', '400 AB8008'],
    ['localhost.example:PORT', '400 AB8008'],
    [undefined, '400 AB8008'],
  ])('Host %s is %s', async (host, expected) => {
    expect(await outcome(path, { host: host?.replace('PORT', port) })).toBe(expected);
  });

  test.each([
    [devOrigin, '200'],
    ['http://localhost:3001', '403 AB8003'],
    ['http://localhost:PORT', '403 AB8003'],
    ['https://127.0.0.1:PORT', '403 AB8003'],
    ['http://127.0.0.1:PORT.example', '403 AB8003'],
    ['null', '403 AB8003'],
    ['', '403 AB8003'],
  ])('Origin "%s" is %s, whatever Sec-Fetch-Site says', async (origin, expected) => {
    const changes = { origin: origin.replace('PORT', port), 'sec-fetch-site': 'same-origin' };
    expect(await outcome(path, changes)).toBe(expected);
  });
});

test.each([
  ['same-origin', '200'],
  ['same-site', '403 AB8003'],
  ['cross-site', '403 AB8003'],
  ['none', '403 AB8003'],
  [undefined, '403 AB8003'],
])('without Origin, Sec-Fetch-Site %s is %s', async (site, expected) => {
  expect(await outcome('/api/project/status', { origin: undefined, 'sec-fetch-site': site })).toBe(expected);
});

test.each(['/', '/routes/a', '/nothing', '/api/nothing'])('the guard stands before %s too', async (path) => {
  expect(await outcome(path, { host: 'rebound.example' })).toBe('400 AB8008');
  expect(await outcome(path, { origin: 'http://other.example' })).toBe('403 AB8003');
});

test('the spec needs neither Origin nor a credential', async () => {
  expect((await send(server.url, '/api/openapi.json')).json.openapi).toBe('3.1.0');
});

test('each credential opens what the spec says, and nothing else', async () => {
  const paths = ['/api/project/session', '/api/project/events', '/api/project/status'];
  const opened = async (credential) => {
    const outcomes = await Promise.all(
      paths.map((path) => outcome(path, { [token]: undefined, ...credential })),
    );
    expect(outcomes.filter((one) => one !== '200' && one !== '403 AB8004')).toEqual([]);
    return paths.filter((_, index) => outcomes[index] === '200');
  };
  const [pair] = cookie.split(';');
  const [name, value] = pair.split('=');
  expect(await opened({ [token]: server.token })).toEqual(paths);
  expect(await opened({ 'x-agent-bundle-browser-key': browserKey })).toEqual(['/api/project/session']);
  expect(await opened({ cookie: `other=%zz; ${pair}` })).toEqual(['/api/project/events']);
  for (const wrong of [undefined, '', server.token.slice(1), `${server.token}x`, browserKey, value]) {
    expect(await opened({ [token]: wrong })).toEqual([]);
  }
  expect(await opened({ cookie: `agent_bundle_session_1=${value}` })).toEqual([]);
  expect(await opened({ cookie: `${name}=${server.token}` })).toEqual([]);
});

test('the cookie is named for the port, and hidden from scripts and other sites', () => {
  expect(cookie).toMatch(
    new RegExp(`^agent_bundle_session_${port}=[\\w-]+; Path=/api/project/events; HttpOnly; SameSite=Strict$`),
  );
});

test('the guard refuses before the body is read', async () => {
  const headers = { origin: server.url, 'content-type': 'text/plain' };
  const response = await send(server.url, '/api/project/rebuild', { method: 'POST', headers, body: '{' });
  expect(response.outcome).toBe('403 AB8004');
});

test('a preflight is granted nothing', async () => {
  const headers = { origin: devOrigin, 'access-control-request-method': 'POST' };
  const response = await send(server.url, '/api/project/rebuild', { method: 'OPTIONS', headers });
  expect(response.outcome).toBe('405 AB8007');
  expect(response.headers).not.toHaveProperty('access-control-allow-origin');
});

test('a dev origin is in the session and has its own link', async () => {
  const { data } = await server.session.client.GET('/api/project/session');
  expect(data).toMatchObject({ origin: server.url, devOrigins: [devOrigin] });
  expect(server.session.devOpenUrls).toEqual([server.openUrl.replace(server.url, devOrigin)]);
});
