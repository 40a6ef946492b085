import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, isAbsolute, join } from 'node:path';
import { quote } from 'shlex';

const name = 'agent-bundle';
const projectBin = 'node_modules/.bin';

/**
 * What runs this very agent-bundle from a shell in `folder`, in the shortest way that is sure to.
 * The package is not on npm, so a package runner could fetch someone else's.
 */
export function ownCommand(folder = '.'): string {
  const program = join(createRequire(import.meta.url).resolve('agent-bundle/package.json'), '../dist/cli.js');
  const isOwn = (path: string | undefined): boolean =>
    path !== undefined && existsSync(path) && realpathSync.native(path) === realpathSync.native(program);
  // npm adds a project's folders to the PATH of a script, and the user's shell does not have them.
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((entry) => isAbsolute(entry) && !entry.endsWith(projectBin))
    .map((entry) => join(entry, name))
    .find((path) => existsSync(path));
  if (isOwn(onPath)) return name;
  return isOwn(join(folder, projectBin, name)) ? `${projectBin}/${name}` : `node ${quote(program)}`;
}
