import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

const below = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? below(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
      : [entry.name],
  );

/** The files below a folder that hold a text, also inside an inline source map. */
export function filesHolding(folder: string, text: string) {
  return below(folder).filter((path) => {
    if (!lstatSync(join(folder, path)).isFile()) return false;
    const content = readFileSync(join(folder, path), 'latin1');
    const map = /;base64,([\w+/=]+)/.exec(content)?.[1] ?? '';
    return content.includes(text) || Buffer.from(map, 'base64').includes(text);
  });
}

export const modeOf = (path: string) => (lstatSync(path).mode & 0o777).toString(8);

/** Each file and link below a folder with its mode and content, but for agent-bundle's own folder. */
export function snapshotOf(folder: string) {
  const describe = (path: string) =>
    lstatSync(path).isSymbolicLink()
      ? `-> ${readlinkSync(path)}`
      : `${modeOf(path)} ${readFileSync(path, 'latin1')}`;
  const paths = below(folder).filter((path) => !path.startsWith('.agent-bundle/'));
  return Object.fromEntries(paths.map((path) => [path, describe(join(folder, path))]));
}

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, {
    cwd,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' },
  });
