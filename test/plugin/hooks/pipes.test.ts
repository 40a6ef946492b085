import { describe, expect, test } from 'vitest';
import { runProcess } from '../../../server/base/processes/runner.ts';
import { onPipes } from '../../../server/plugin/hooks/launch.ts';

describe.for([
  { machine: 'with bash', folders: undefined },
  { machine: 'without bash', folders: [] },
])('a hook on a machine $machine', ({ folders }) => {
  const stdin = 'é\n'.repeat(100_000);
  const run = (script: string) =>
    runProcess({
      ...onPipes({ command: '/bin/sh', args: ['-c', script] }, folders),
      cwd: '/',
      stdin,
      timeoutMs: 20_000,
      maxOutputBytes: 2 ** 20,
      lingerMs: 1000,
    });

  test('gets three pipes, which it can open by name', async () => {
    const arePipes = 'test -p /dev/stdin && test -p /dev/stdout && test -p /dev/stderr';
    const ended = await run(`${arePipes} && cat /dev/stdin >/dev/stderr; echo out >/dev/stdout; exit 2`);
    expect(ended).toMatchObject({ exitCode: 2, stdout: 'out\n', stderr: stdin });
  });

  test('is seen to exit with its input unread and a child on its output', async () => {
    expect(await run('sleep 600 & echo out')).toMatchObject({
      ending: 'exited',
      exitCode: 0,
      stdout: 'out\n',
      stderr: '',
      pipes: { leftOpen: true },
    });
  });
});
