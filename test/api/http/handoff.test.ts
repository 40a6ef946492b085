import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { repositoryRoot, scratchProject } from '../../support/project.ts';
import { isolatedEnvironment } from '../../support/server.ts';

const script = `
const { startDevServer } = await import(process.argv[1]);
const session = await startDevServer({ root: '.', port: 0, open: true });
const { data } = await session.client.GET('/api/logs/replay');
console.log(JSON.stringify({ url: session.url, openUrl: session.openUrl, records: data.replay.records }));
await session.close();
`;

/** Starts a server with `open`, where the only opener on PATH is this script. */
function openWith(opener?: string) {
  const project = scratchProject();
  const { home, env } = isolatedEnvironment();
  onTestFinished(project.remove);
  onTestFinished(home.remove);
  for (const name of opener ? ['bin/xdg-open', 'bin/open'] : []) {
    home.write({ [name]: opener });
    chmodSync(home.path(name), 0o755);
  }
  const entry = pathToFileURL(join(repositoryRoot, 'dist/index.js')).href;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script, entry], {
    cwd: project.root,
    env: { ...env, PATH: home.path('bin') },
  });
  return { home, ...JSON.parse(output.toString()) };
}

const posix = test.skipIf(process.platform === 'win32');

posix(
  'the browser is given an owner-only page with a code of its own, and no secret in its arguments',
  async () => {
    const { home, url, openUrl } = openWith('#!/bin/sh\nprintf "%s" "$*" > "$HOME/arguments"\n');
    const given = () => existsSync(home.path('arguments')) && readFileSync(home.path('arguments'), 'utf8');
    await expect.poll(given).toMatch(/^file:\S+\/\.agent-bundle\/open\.html$/);
    const page = fileURLToPath(given());
    expect(statSync(page).mode & 0o777).toBe(0o600);
    expect(readFileSync(page, 'utf8')).toContain(`url=${url}/?code=`);
    expect(readFileSync(page, 'utf8')).not.toContain(openUrl);
  },
);

posix('with no browser the server starts all the same, and says so in its log', () => {
  expect(openWith().records).toContainEqual(
    expect.objectContaining({ kind: 'open.failed', level: 'warning' }),
  );
});
