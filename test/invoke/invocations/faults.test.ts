import { afterAll, expect, test } from 'vitest';
import { expectToMatch, openInvocations, tools } from './support.ts';

const picky = (word: string) =>
  tools({
    picky: `({ text }) => {
  if (text === 'bad') throw new Error('${word}');
  return <Agent.Result><Agent.Text>Fine</Agent.Text></Agent.Result>;
}`,
  });
const { invocations, invoke, events, folder, project, close } = await openInvocations(picky('Too sour.'));
afterAll(close);
const codes = () => invocations.faults().map(({ code }) => code);

test('a failure stands until the route completes, and bad input neither adds nor clears one', async () => {
  await invoke('picky', { text: 1 });
  await invoke('picky', {}, { surface: { kind: 'script' } });
  expect(codes()).toEqual([]);
  await invoke('picky', { text: 'bad' });
  await invoke('picky', { text: 'bad' });
  await invoke('picky', { text: 1 });
  expect(invocations.faults()).toMatchObject([
    { code: 'AB8252', sourcePath: 'src/mcp/notes/tools/picky.tsx' },
  ]);
  await invoke('picky', { text: 'good' });
  await invoke('picky', { text: 'good' });
  expect(codes()).toEqual([]);
  const told = events.filter(({ type }) => type === 'route.faults');
  expect(told).toHaveLength(3);
  expectToMatch('ProjectEvent', { ...told[0], sequence: 1, occurredAt: new Date().toISOString() });
});

test('a failure goes with its build, and a run on an earlier build adds none', async () => {
  const { epochId } = await invoke('picky', { text: 'bad' });
  folder.write(picky('Too sweet.'));
  await project.rebuild();
  expect(codes()).toEqual([]);
  await invoke('picky', { text: 'bad' });
  const earlier = await invocations.start(
    { routeId: 'tool:notes/picky', input: { text: 'bad' } },
    { epochId },
  );
  expect((await earlier.finished).diagnostics[0].message).toContain('Too sour.');
  expect(invocations.faults()).toMatchObject([{ message: expect.stringContaining('Too sweet.') }]);
});
