import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/project.ts';

test('against the published types, right routes compile and wrong ones do not', () => {
  const tsc = spawnSync(process.execPath, ['node_modules/ts7/bin/tsc', '-p', 'test/runtime'], {
    cwd: repositoryRoot,
    encoding: 'utf8',
  });
  expect(tsc.stdout).toBe('');
  expect(tsc.status).toBe(0);
});
