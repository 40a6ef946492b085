import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../support/project.ts';

test('registered providers and state are typed', { timeout: 60_000 }, () => {
  const args = ['node_modules/ts7/bin/tsc', '-p', 'test/runtime/state'];
  expect(spawnSync(process.execPath, args, { cwd: repositoryRoot, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
