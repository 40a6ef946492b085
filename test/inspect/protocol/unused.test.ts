import { expect, onTestFinished, test, vi } from 'vitest';
import { openMcpSessions } from '../../../server/inspect/protocol/service.ts';
import { openInvocations, tools } from '../../invoke/invocations/support.ts';

const minute = 60_000;

test('a session closes 30 minutes after its last use, and never while it is watched', async () => {
  const { project, close } = await openInvocations(tools({ echo: '() => <Agent.Result />' }));
  await project.settled();
  const sessions = openMcpSessions({ project, recorder: { reporter: { trace() {} } } });
  onTestFinished(async () => {
    vi.useRealTimers();
    await sessions.close();
    await close();
  });
  const session = await sessions.open({ serverName: 'notes' });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const isOpenAfter = async (minutes: number) => {
    await vi.advanceTimersByTimeAsync(minutes * minute);
    return sessions.list().sessions.length === 1;
  };
  session.hold()();
  expect(await isOpenAfter(29)).toBe(true);
  const stopWatching = session.hold();
  session.hold()();
  expect(await isOpenAfter(60)).toBe(true);
  stopWatching();
  expect([await isOpenAfter(29), await isOpenAfter(1)]).toEqual([true, false]);
  vi.useRealTimers();
  await session.close();
  expect(session.describe().connection).toMatchObject({
    state: 'closed',
    reason: expect.stringContaining('30 minutes'),
  });
});
