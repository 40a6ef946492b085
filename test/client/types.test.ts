import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/project.ts';

test('right calls compile, and wrong ones do not', () => {
  const args = ['node_modules/ts7/bin/tsc', '-p', 'test/client'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: repositoryRoot, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
