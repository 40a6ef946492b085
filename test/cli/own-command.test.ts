import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { packageVersion } from '../../server/base/files/package.ts';
import { testHome } from '../ship/installs/support.ts';
import { testFolder } from '../support/build.ts';
import { cliPath, startCli } from '../support/cli.ts';
import { repositoryRoot } from '../support/project.ts';

const fromRegistry =
  /\b(npx|pnpx|bunx|(npm|pnpm|yarn|bun)['",\s]+(i|install|add|exec|x|dlx))(['",\s]+-[\w-]*)*['",\s]+agent-bundle(?![\w-])/;

test.each([
  ['npx agent-bundle dev', true],
  ["['npx', 'agent-bundle', 'invoke']", true],
  ['npx -y agent-bundle@latest', true],
  ['npm install --save-dev agent-bundle', true],
  ['npm install -D ../agent-bundle-0.1.0.tgz', false],
])('%s would ask a registry for the package: %s', (text, isAsked) => {
  expect(fromRegistry.test(text)).toBe(isAsked);
});

test('no page, message or template has a registry asked for the package, which is not ours there', () => {
  const paths = globSync(
    ['*.md', '{cli,client,docs,examples,server,spec,workbench}/**/*.{md,ts,tsx,json,yaml}'],
    {
      cwd: repositoryRoot,
      ignore: ['**/node_modules', '**/artifact'],
    },
  );
  expect(paths).toContain('docs/install.md');
  expect(paths.filter((path) => fromRegistry.test(readFileSync(join(repositoryRoot, path), 'utf8')))).toEqual(
    [],
  );
});

test.runIf(process.platform !== 'win32').each([
  ['nowhere', undefined, /^node /],
  ['on the PATH', 'linked', /^agent-bundle$/],
  ['in the project', 'node_modules/.bin', /^node_modules\/\.bin\/agent-bundle$/],
])(
  'a fix names a command that runs this agent-bundle, when it is installed %s',
  async (_where, bin, form) => {
    const { env } = testHome();
    const folder = testFolder();
    folder.write({ 'stranger/agent-bundle': '#!/bin/sh\necho stranger\n' });
    if (bin) {
      mkdirSync(folder.path(bin), { recursive: true });
      symlinkSync(cliPath, folder.path(`${bin}/agent-bundle`));
    }
    const PATH = [folder.path('linked'), folder.path('stranger'), env.PATH].join(delimiter);
    const asNpmRuns = [folder.path('node_modules/.bin'), PATH].join(delimiter);
    const { stderr } = await startCli(folder.root, ['install', 'cursor'], { PATH: asNpmRuns }).ended;
    const [, command] = /Fix: Run `(.*) build`/.exec(stderr) ?? [];
    expect(command).toMatch(form);
    const options = { cwd: folder.root, env: { ...env, PATH }, encoding: 'utf8' } as const;
    expect(execFileSync('sh', ['-c', `${command} --version`], options).trim()).toBe(packageVersion);
  },
);
