import { readFileSync, statSync } from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createAccess } from '../../../server/base/net/access.ts';
import { scratchProject } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { post, send } from './raw.ts';

const codeOf = (link: string) => new URL(link).searchParams.get('code');
const admit = (url: string, code: unknown) => post(url, '/api/project/admissions', { origin: url }, { code });
const session = (url: string, key: string) =>
  send(url, '/api/project/session', { headers: { origin: url, 'x-agent-bundle-browser-key': key } });

afterEach(() => vi.useRealTimers());

test("the printed link admits again and again, a handoff's once, and nothing else does", async () => {
  const { url, openUrl, client, token, close } = await startServer();
  onTestFinished(close);
  const { data: handoff } = await client.POST('/api/project/handoffs');
  expect(codeOf(handoff.url)).toBe(handoff.code);
  const outcomes = [];
  for (const code of [codeOf(openUrl), codeOf(openUrl), handoff.code, handoff.code, token, 7]) {
    outcomes.push((await admit(url, code)).outcome);
  }
  expect(outcomes).toEqual(['200', '200', '200', '403 AB8004', '403 AB8004', '400 AB8026']);
});

test('a handoff expires after five minutes', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const access = createAccess('http://127.0.0.1:3100', [], 'key');
  const [early, late] = [access.createHandoff(), access.createHandoff()];
  vi.advanceTimersByTime(299_999);
  expect(access.redeem(early.code)).toBe(true);
  vi.advanceTimersByTime(1);
  expect(access.redeem(late.code)).toBe(false);
});

test('a browser key outlives a restart, unlike the token and the link, until its file is lost', async () => {
  const project = scratchProject();
  onTestFinished(project.remove);
  const keyPath = project.path('.agent-bundle/browser-key.json');
  const first = await startServer(project);
  const { browserKey } = (await admit(first.url, codeOf(first.openUrl))).json;
  const before = (await session(first.url, browserKey)).json;
  await first.close();
  expect(readFileSync(keyPath, 'utf8')).toContain(browserKey);
  if (process.platform !== 'win32') expect(statSync(keyPath).mode & 0o777).toBe(0o600);

  const second = await startServer(project);
  const after = (await session(second.url, browserKey)).json;
  const oldLink = await admit(second.url, codeOf(first.openUrl));
  await second.close();
  expect(after).toEqual({
    origin: second.url,
    token: second.token,
    instanceId: expect.any(String),
    hosts: before.hosts,
    shell: { folder: project.root, command: expect.stringContaining('cli.js') },
  });
  expect(after.token).not.toBe(before.token);
  expect(after.instanceId).not.toBe(before.instanceId);
  expect(oldLink.outcome).toBe('403 AB8004');

  project.write({ '.agent-bundle/browser-key.json': '{"version":1,"browserKey":""}' });
  const third = await startServer(project);
  onTestFinished(third.close);
  expect((await session(third.url, browserKey)).outcome).toBe('403 AB8004');
  expect((await session(third.url, '')).outcome).toBe('403 AB8004');
});
