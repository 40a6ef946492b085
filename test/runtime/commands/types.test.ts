import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../support/project.ts';

test("a command's and a projection's keys are typed by their schema", () => {
  const args = ['node_modules/ts7/bin/tsc', '-p', 'test/runtime/commands'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: repositoryRoot, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
