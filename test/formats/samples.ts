import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Stands for the folder that a sample was made in. */
export const rootMark = '<root>';

/** Files that a release wrote, by path, and what that release said of them. */
export interface Sample {
  files: Record<string, string>;
  said: Record<string, unknown>;
}

export const samplePath = (release: string, name: string) =>
  join(import.meta.dirname, release, `${name}.json`);

/** Writes a sample's files into `root`, and gives what the release said. */
export function thaw(release: string, name: string, root: string) {
  const { files, said } = JSON.parse(
    readFileSync(samplePath(release, name), 'utf8').replaceAll(rootMark, root),
  );
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return said;
}

/** Every file that a release wrote. */
export function frozenFiles(release: string) {
  return readdirSync(join(import.meta.dirname, release)).flatMap((name) => {
    const { files }: Sample = JSON.parse(readFileSync(join(import.meta.dirname, release, name), 'utf8'));
    return Object.entries(files).map(([path, text]) => ({ path, text }));
  });
}
