import { createHash } from 'node:crypto';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Terminal } from '../../../server/live/terminals/terminal.ts';
import { patient } from './support.ts';

function run(script: string) {
  const terminal = new Terminal(spawn(process.execPath, ['-e', script], { env: {} }), { state: 'running' });
  onTestFinished(async () => void (await terminal.terminate()));
  return terminal;
}

/** What one reader gets, up to these words. */
async function read(terminal: Terminal, until: string) {
  const seen = { replayed: '', fresh: '' };
  for await (const { type, data, replayed } of terminal.follow(AbortSignal.timeout(patient.timeout))) {
    if (type === 'output') seen[replayed ? 'replayed' : 'fresh'] += Buffer.from(data, 'base64').toString();
    if ((seen.replayed + seen.fresh).includes(until)) break;
  }
  return seen;
}

test('input waits for a process that is not reading, up to a limit, and then arrives whole', async () => {
  const terminal = run(`process.stdin.setRawMode(true);
    const hash = crypto.createHash('sha256');
    setInterval(() => {}, 1000);
    process.on('SIGUSR2', () => process.stdin.on('data', (bytes) => {
      hash.update(bytes);
      if (bytes.includes('!')) console.log(hash.digest('hex'), 'done');
    }));
    console.log('ready');`);
  await read(terminal, 'ready');
  const hash = createHash('sha256');
  expect(() => terminal.write('é'.repeat(8193))).toThrow('16 KiB');
  expect(() => {
    for (let index = 0; index < 100; index++) {
      const text = `é${index}`.padEnd(16_000, '.');
      terminal.write(text);
      hash.update(text);
    }
  }).toThrow('1 MiB');
  terminal.kill('SIGUSR2');
  await vi.waitFor(() => terminal.write('!'), patient);
  expect((await read(terminal, 'done')).fresh).toContain(hash.update('!').digest('hex'));
});

test('the backlog is the last 256 KiB, and is marked once it has been read', async () => {
  const terminal = run(`process.stdout.write('x'.repeat(300000) + 'last'); setInterval(() => {}, 1000)`);
  expect((await read(terminal, 'last')).replayed).toBe('');
  const { fresh, replayed } = await read(terminal, 'last');
  expect([fresh, replayed.length, replayed.slice(-5)]).toEqual(['', 256 * 1024, 'xlast']);
});

test('a process that ignores SIGTERM is killed, and the signal is named', async () => {
  const terminal = run(`process.on('SIGTERM', () => {}); console.log('ready'); setInterval(() => {}, 1000)`);
  await read(terminal, 'ready');
  expect(await terminal.terminate()).toMatchObject({ state: 'terminated', signal: 'SIGKILL' });
  expect(() => terminal.write('late')).toThrow('ended');
});
