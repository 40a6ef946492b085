import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { runCli } from '../../support/cli.ts';
import { type Files, scratchFolder } from '../../support/project.ts';

/** A new folder and the built CLI in it, until the test ends. `cli` splits its first argument at spaces. */
export function cliProject(files: Files = {}, makeFolder = scratchFolder) {
  const project = makeFolder();
  project.write(files);
  onTestFinished(project.remove);
  const cli = (words: string, ...more: string[]) => runCli(project.root, ...words.split(' '), ...more);
  return {
    ...project,
    cli,
    json: async (words: string, ...more: string[]) => (await cli(words, ...more, '--json')).json(),
    read: (path: string) => readFileSync(project.path(path), 'utf8'),
  };
}
