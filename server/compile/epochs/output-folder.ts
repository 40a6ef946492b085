import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { relativeInside } from '../../base/files/containment.ts';
import { sha256 } from '../../base/files/digest.ts';
import { withLock } from '../../base/files/lock.ts';
import { replaceFiles } from '../../base/files/swap.ts';
import { ensurePrivateFolder, manifestName } from '../../base/files/work-directory.ts';
import type { EmittedFile } from '../../plugin/artifact/emitted-file.ts';
import { isByproduct, listFolder } from '../../plugin/artifact/folder.ts';
import { modeOf, Stage } from '../../plugin/artifact/stage.ts';

const workName = '.agent-bundle-build';

const isDisposable = (path: string): boolean => path.startsWith(workName) || isByproduct(path);

type Listed = Pick<EmittedFile, 'path' | 'sha256'>;

function listedIn(manifest: string): Listed[] {
  try {
    const content = readFileSync(manifest);
    const { files }: { files: Listed[] } = JSON.parse(content.toString());
    return [{ path: manifestName, sha256: sha256(content) }, ...files];
  } catch {
    // Without a readable manifest, nothing in the folder is known to be a build's.
    return [];
  }
}

/** The digest and execute bit of each file in the folder. A file that no build made, or that was edited, refuses the folder. */
function replaceableFiles(output: string, work: string, files: readonly EmittedFile[]): Map<string, string> {
  if (!existsSync(output)) return new Map();
  if (!statSync(output).isDirectory()) throw new DiagnosticError('AB4901', `${output} is a file.`);
  // A build that was killed as it changed the folder has left its manifest in `work`.
  const pending = existsSync(work) ? readdirSync(work).filter((name) => name.endsWith('.json')) : [];
  const listed = [join(output, manifestName), ...pending.map((name) => join(work, name))].flatMap(listedIn);
  const paths = new Set(listed.map(({ path }) => path));
  const refuse = (path: string): never => {
    throw new DiagnosticError('AB4901', `${output} holds ${path}, which no build made. Nothing was changed.`);
  };
  const tops = new Set([...paths].map((path) => path.split('/')[0]));
  // The top level settles most cases without walking what may be a home folder.
  for (const entry of readdirSync(output, { withFileTypes: true })) {
    if (!isDisposable(entry.name) && (!tops.has(entry.name) || entry.isSymbolicLink())) refuse(entry.name);
  }
  const built = new Set([...listed, ...files].map((file) => `${file.sha256} ${file.path}`));
  const found = new Map<string, string>();
  for (const [path, stats] of listFolder(output, isDisposable)) {
    if (!paths.has(path) || !stats.isFile()) refuse(path);
    const content = readFileSync(join(output, path));
    const digest = sha256(content);
    // A checkout on Windows changes line ends, and that is no edit.
    const asCommitted = (): string =>
      sha256(Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
    if (!built.has(`${digest} ${path}`) && !built.has(`${asCommitted()} ${path}`))
      throw new DiagnosticError(
        'AB4903',
        `${join(output, path)} was edited after it was built. Nothing was changed.`,
      );
    found.set(path, `${digest} ${(stats.mode & 0o100) !== 0}`);
  }
  return found;
}

/** A repository, a mount point and the shell's own folder must stay the folders that they are. */
function isMovable(output: string): boolean {
  if (!existsSync(output) || !statSync(output).isDirectory()) return true;
  if (existsSync(join(output, '.git')) || relativeInside(output, process.cwd()) !== undefined) return false;
  try {
    accessSync(dirname(output), constants.W_OK);
    return statSync(output).dev === statSync(dirname(output)).dev;
  } catch {
    return false;
  }
}

/** Puts the last build back, if a swap ended between its two renames. */
function restoreFolder(output: string, work: string): void {
  if (!existsSync(output) && existsSync(join(work, 'old'))) renameSync(join(work, 'old'), output);
}

function swapFolder(output: string, work: string, files: readonly EmittedFile[]): void {
  const [stage, old] = [new Stage(join(work, 'new')), join(work, 'old')];
  rmSync(work, { recursive: true, force: true });
  try {
    ensurePrivateFolder(work);
    stage.write(files);
    if (existsSync(output)) {
      chmodSync(stage.root, statSync(output).mode);
      renameSync(output, old);
    }
    stage.moveTo(output);
  } finally {
    restoreFolder(output, work);
    rmSync(work, { recursive: true, force: true });
  }
}

function swapFiles(
  output: string,
  work: string,
  files: readonly EmittedFile[],
  found: Map<string, string>,
): void {
  const paths = new Set(files.map(({ path }) => path));
  const replacements = [
    ...[...found.keys()].filter((path) => !paths.has(path)).map((path) => ({ path })),
    ...files
      .filter((file) => found.get(file.path) !== `${file.sha256} ${file.executable === true}`)
      .map((file) => ({
        path: file.path,
        write: (staged: string) => writeFileSync(staged, file.content, { mode: modeOf(file, false) }),
      })),
  ];
  // What a killed build left there is needed until one succeeds.
  let isSettled = !existsSync(work);
  try {
    ensurePrivateFolder(work);
    for (const { content, sha256: digest } of files.filter(({ path }) => path === manifestName))
      writeFileSync(join(work, `${digest}.json`), content);
    replaceFiles(output, join(work, 'stage'), replacements);
    isSettled = true;
  } finally {
    if (isSettled) rmSync(work, { recursive: true, force: true });
  }
}

/** Replaces an earlier build, once the new one is whole. A folder that holds anything else is refused. */
export function writeOutputFolder(folder: string, files: readonly EmittedFile[]): Promise<void> {
  const output = existsSync(folder) ? realpathSync.native(folder) : folder;
  const movesWhole = isMovable(output);
  const work = movesWhole ? join(dirname(output), `${workName}-${basename(output)}`) : join(output, workName);
  return withLock(`${work}.lock`, () => {
    restoreFolder(output, work);
    const found = replaceableFiles(output, work, files);
    if (movesWhole) swapFolder(output, work, files);
    else swapFiles(output, work, files, found);
  });
}
