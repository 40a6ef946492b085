import { afterAll, beforeAll, expect, test } from 'vitest';
import { openInvocations } from '../invoke/invocations/support.ts';
import { runCli } from '../support/cli.ts';

const head = `import { defineCommand, defineResource, defineTool, events } from 'agent-bundle/routes';
import { Page } from '@/page.tsx';
export default `;
const route = (path: string, source: string) => ({
  [`src/${path}.tsx`]: head.replace('@/', '../'.repeat(path.split('/').length - 1)) + source,
});

let service: Awaited<ReturnType<typeof openInvocations>>;

beforeAll(async () => {
  service = await openInvocations({
    'src/page.tsx': `import { Agent } from 'agent-bundle/runtime';
import { Suspense } from 'react';
async function Broken() {
  throw new Error('No disk.');
}
export const Page = ({ value }) => (
  <Agent.Result value={value}><Agent.Text>Before.</Agent.Text><Suspense><Broken /></Suspense></Agent.Result>
);`,
    ...route('mcp/notes/tools/show', 'defineTool({ annotations: { readOnlyHint: true } }, () => <Page />);'),
    ...route('mcp/notes/resources/show', "defineResource({ uri: 'notes://show' }, () => <Page />);"),
    ...route('mcp/notes/tools/stray', "defineTool({}, () => void Promise.reject(new Error('Forgotten.')));"),
    'fixtures/tool/notes/show/broken.json': '{ "expect": { "outcome": "represented-error" } }',
    ...route('cli/show', 'defineCommand({}, () => <Page />);'),
    ...route('scripts/show', '() => <Page />;'),
    ...route('events/session/start', 'events.session.start({}, () => <Page />);'),
    ...route('events/stop', "events.stop({}, () => <Page value={{ outcome: 'deny', reason: 'Go on.' }} />);"),
    ...route('events/tool/before', "events.tool.before({}, () => <Page value={{ outcome: 'ask' }} />);"),
  });
});

afterAll(() => service.close());

const onClaude = { kind: 'event', host: 'claude' };
const told = (verdict: object) => ({ hosts: [{ verdict }] });
const printed = { cli: { exitCode: 1, text: expect.stringMatching(/Before.*No disk/s) } };
const content = [{ text: 'Before.' }, { text: '[boundary] No disk.' }];

test.each([
  ['tool:notes/show', { kind: 'mcp' }, { mcp: { isError: true, content } }],
  ['tool:notes/show', { kind: 'unit-render' }, {}],
  ['resource:notes/show', { kind: 'mcp' }, { mcp: { error: { code: -32603 } } }],
  ['cli:show', { kind: 'cli', command: 'show', args: [] }, printed],
  ['script:show', { kind: 'script', args: [] }, printed],
  ['event:session/start', onClaude, told({ effect: 'ignored-error' })],
  ['event:stop', onClaude, told({ effect: 'block', reason: 'Go on.' })],
  [
    'event:tool/before',
    onClaude,
    told({ effect: 'block', reason: expect.stringContaining('threw: No disk.') }),
  ],
])('a throw inside Suspense fails %s on %j, at its line', async (routeId, surface, projection) => {
  expect(await service.invoke(routeId, {}, { surface })).toMatchObject({
    status: 'failed',
    diagnostics: [
      { code: 'AB8252', message: `${routeId} threw: No disk.`, sourcePath: 'src/page.tsx', line: 4 },
    ],
    projection,
  });
});

test('a rejection that a tool leaves behind as it answers is reported', async () => {
  expect((await service.invoke('stray', {})).diagnostics).toMatchObject([{ code: 'AB8230', line: 3 }]);
});

test.each(['invoke tool:notes/show', 'check'])('%s prints the place', async (command) => {
  const { code, stdout, stderr } = await runCli(service.folder.root, ...command.split(' '));
  expect([code, stdout + stderr]).toEqual([
    1,
    expect.stringMatching(/tool:notes\/show threw: No disk\.\s+src\/page\.tsx:4/),
  ]);
});
