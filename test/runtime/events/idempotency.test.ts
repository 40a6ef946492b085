import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { compiledPlugin } from '../plugin.ts';
import { eventSource } from './support.ts';

const events = [
  'session/start',
  'session/end',
  'tool/before',
  'permission/request',
  'prompt/submit',
  'stop',
  'compact/before',
  'file/change',
];
const printsKey = '({ canonical }) => console.error(canonical.idempotencyKey, canonical.idempotencyKey)';
const plugin = compiledPlugin(
  Object.fromEntries(
    events.map((event) => [`src/events/${event}.ts`, eventSource(event.replace('/', '.'), printsKey)]),
  ),
);

function keyOf(event: string, envelope: object) {
  const wrapper = `${plugin.root}/hooks/${event.replace('/', '-')}.claude.cjs`;
  const { stderr } = spawnSync(process.execPath, [wrapper], {
    input: JSON.stringify(envelope),
    encoding: 'utf8',
  });
  // The key stays the same within a run.
  expect(stderr).toMatch(/^(\w{64}) \1\n$/);
  return stderr.slice(0, 64);
}

test.each([
  ['session/start', { source: 'resume' }],
  ['stop', { prompt_id: 'p1', stop_hook_active: true }],
  ['compact/before', { prompt_id: 'p1', trigger: 'auto' }],
])('%s with %j is a new event once the transcript has grown, and not before', (event, fields) => {
  const folder = testFolder();
  folder.write({ transcript: 'One.\n' });
  const envelope = { session_id: 's1', transcript_path: folder.path('transcript'), ...fields };
  const first = keyOf(event, envelope);
  expect(keyOf(event, envelope)).toBe(first);
  appendFileSync(envelope.transcript_path, 'Two.\n');
  expect(keyOf(event, envelope)).not.toBe(first);
});

test.each([
  ['session/start', { source: 'resume', transcript_path: '/no/such/file' }],
  ['session/end', { reason: 'other' }],
  ['permission/request', { prompt_id: 'p1', tool_name: 'Bash', tool_input: { command: 'ls' } }],
  ['file/change', { file_path: '/project/a.txt' }],
])('%s with %j has nothing to know a repeat by, so each is a new event', (event, fields) => {
  const envelope = { session_id: 's1', ...fields };
  expect(keyOf(event, envelope)).not.toBe(keyOf(event, envelope));
});

test.each([
  ['session/start', { source: 'startup' }],
  ['tool/before', { tool_use_id: 't1' }],
  ['prompt/submit', { prompt_id: 'p1', prompt: 'Go.' }],
])('%s with %j has an id of its own, and keeps the key that stored states know', (event, fields) => {
  const envelope = { session_id: 's1', ...fields };
  const stored = createHash('sha256')
    .update(JSON.stringify([event, 'claude', envelope]))
    .digest('hex');
  expect(keyOf(event, envelope)).toBe(stored);
});
