import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { type EmittedFile, manifestName } from '../epochs/emitted-file.ts';
import { Stage } from '../epochs/stage.ts';
import { isByproduct, listFolder } from '../installs/folder.ts';

/** An author may keep the output in a repository of its own. */
const keptEntry = '.git';
const stageName = '.agent-bundle-build';

function listedPaths(output: string): Set<string> {
  try {
    const { files }: { files: { path: string }[] } = JSON.parse(
      readFileSync(join(output, manifestName), 'utf8'),
    );
    return new Set([manifestName, ...files.map(({ path }) => path)]);
  } catch {
    // Without a readable manifest, nothing in the folder is known to be a build's.
    return new Set();
  }
}

function assertReplaceable(output: string): void {
  if (!existsSync(output)) return;
  if (!statSync(output).isDirectory()) throw new DiagnosticError('AB4901', `${output} is a file.`);
  const listed = listedPaths(output);
  const refuse = (path: string): never => {
    throw new DiagnosticError('AB4901', `${output} holds ${path}, which no build made. Nothing was changed.`);
  };
  const tops = new Set([keptEntry, stageName, '.DS_Store', ...[...listed].map((path) => path.split('/')[0])]);
  // The top level settles most cases without walking what may be a home folder.
  for (const entry of readdirSync(output, { withFileTypes: true })) {
    if (!tops.has(entry.name) || entry.isSymbolicLink()) refuse(entry.name);
  }
  for (const path of listFolder(output, (entry) => entry === stageName || isByproduct(entry)).keys()) {
    if (!listed.has(path)) refuse(path);
  }
}

/** Replaces an earlier build's files. A folder that holds anything else is refused whole. */
export function writeOutputFolder(output: string, files: readonly EmittedFile[]): void {
  assertReplaceable(output);
  const stage = new Stage(join(output, stageName));
  rmSync(stage.root, { recursive: true, force: true });
  mkdirSync(stage.root, { recursive: true });
  stage.write(files);
  // The old manifest goes last and the new one comes first, so an interrupted build still owns what it left.
  const old = readdirSync(output).filter((name) => ![keptEntry, stageName, manifestName].includes(name));
  for (const name of old) rmSync(join(output, name), { recursive: true });
  for (const name of new Set([manifestName, ...readdirSync(stage.root)])) {
    renameSync(join(stage.root, name), join(output, name));
  }
  rmSync(stage.root, { recursive: true });
}
