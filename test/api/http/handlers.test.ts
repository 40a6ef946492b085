import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../support/project.ts';

test('a missing handler, or a wrong body, status or stream item, fails the type check', () => {
  const args = ['node_modules/ts7/bin/tsc', '-p', 'test/api/http'];
  const result = spawnSync(process.execPath, args, { cwd: repositoryRoot, encoding: 'utf8' });
  expect(result).toMatchObject({ stdout: '', status: 0 });
});
