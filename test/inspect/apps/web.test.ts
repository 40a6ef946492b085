import { afterAll, expect, test } from 'vitest';
import { pageOf, startAppServer } from './support.ts';

const server = await startAppServer();
afterAll(() => server.close());
const { client, calls } = server;

const load = (appName, target?, consent = {}) =>
  client.POST('/api/web/{serverName}/{appName}', {
    params: { path: { serverName: 'notes', appName } },
    body: { host: {}, target, ...consent },
  });
const open = async (appName, target?) => pageOf(client, (await load(appName, target)).data);
async function approve(appName) {
  const approvedEpochId = (await load(appName)).data.preview.epochId;
  return pageOf(client, (await load(appName, undefined, { approvedEpochId })).data);
}
const outcomeOf = (page) => page.until(() => page.all('outcome')[0]);

test('the page is the Workbench document, and only a listed App has one', async () => {
  const response = await fetch(`${server.url}/web/notes/board`);
  expect(await response.text()).not.toContain(server.token);
  expect(response.status).toBe(200);
  expect((await fetch(`${server.url}/web/notes/hidden`)).status).toBe(404);
  for (const { response, error } of [await load('hidden'), await load('board', 'emacs')])
    expect([response.status, error.diagnostic.code]).toEqual([404, 'AB8023']);
});

test('targets that start the server alike are one launch and share a session', async () => {
  const params = { path: { serverName: 'notes' } };
  const { launches } = (await client.GET('/api/mcp/servers/{serverName}/launches', { params })).data;
  expect(launches.map(({ targets }) => targets.toSorted())).toEqual([['claude', 'codex', 'cursor']]);
  const pages = await Promise.all([open('board', 'claude'), open('board', 'codex')]);
  expect(pages[0].preview.sessionId).toBe(pages[1].preview.sessionId);
  await Promise.all(pages.map(outcomeOf));
  expect(pages.map(({ opening }) => opening.call)).toEqual(['started', 'started']);
  expect(calls('show')).toBe(2);
});

test('a tool that may change something waits for approval of this very build, or for `allow`', async () => {
  const opened = [
    await load('form'),
    await load('form', undefined, { approvedEpochId: 'ep_0' }),
    await load('wait', undefined, { onlyIfReadOnly: true }),
  ];
  expect(opened.map(({ data }) => data.opening.call)).toEqual(['unapproved', 'unapproved', 'unapproved']);
  expect((await outcomeOf(pageOf(client, opened[0].data))).status).toBe('cancelled');
  expect([calls('fail'), calls('slow')]).toEqual([0, 0]);
});

test('a refresh joins a call that may change something, while it runs and after', async () => {
  const [first, second] = await Promise.all([open('wait'), open('wait')]);
  expect([first.opening.call, second.opening.call].sort()).toEqual(['reused', 'started']);
  await Promise.all([first.leave(), second.leave()]);
  const third = await open('wait');
  await third.start();
  // `allow` has approved the call.
  await third.request('tools/call', { name: 'release' });
  expect((await outcomeOf(third)).result.content[0].text).toBe('late');
  expect((await outcomeOf(await open('wait'))).result.content[0].text).toBe('late');
  expect([calls('slow'), calls('cancelled')]).toEqual([1, 0]);
});

test('a failed call is not made again, even after its server has crashed or its session was closed', async () => {
  const first = await approve('form');
  expect((await outcomeOf(first)).result).toMatchObject({
    isError: true,
    structuredContent: { input: { n: 1 } },
  });
  await first.start();
  expect((await first.approved('tools/call', { name: 'crash' })).error).toBeDefined();
  const second = await open('form');
  expect(second.opening).toMatchObject({ call: 'withheld', notice: expect.stringContaining('from the App') });
  expect((await outcomeOf(second)).status).toBe('cancelled');
  const params = { path: { sessionId: second.preview.sessionId } };
  await client.DELETE('/api/mcp/sessions/{sessionId}', { params });
  expect((await open('form')).opening.call).toBe('withheld');
  expect(calls('fail')).toBe(1);
});

test("a server's question is declined, and the page is told", async () => {
  const page = await approve('ask');
  expect((await outcomeOf(page)).result.content[0].text).toBe('decline');
  expect(await page.until(() => page.all('diagnostics')[0])).toMatchObject([{ code: 'AB8286' }]);
});

test('only a build that publishes an epoch retires the session and its record', async () => {
  const page = await open('form');
  await client.POST('/api/project/rebuild', { body: {} });
  expect((await open('form')).preview.sessionId).toBe(page.preview.sessionId);
  server.project.write({
    'src/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies notes.\n---\nTidy.\n',
  });
  await page.ended;
  expect(page.events.at(-1).reason).toBe('rebuilt');
  const next = await approve('form');
  expect(next.opening.call).toBe('started');
  expect(next.preview.epochId).not.toBe(page.preview.epochId);
  const { sessions } = (await client.GET('/api/mcp/sessions')).data;
  expect(sessions.map(({ id }) => id)).toEqual([next.preview.sessionId]);
});
