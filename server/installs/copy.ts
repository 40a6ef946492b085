import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { InstallReceipt, InstallResult } from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { Stage } from '../epochs/stage.ts';
import { sha256 } from '../files/digest.ts';
import type { CopyInstall, Environment } from '../hosts/install-types.ts';
import { isRunning } from '../processes/running.ts';
import { type Bundle, collision, notOwned } from './bundle.ts';
import { alteredFiles, isLitter, linkedEntries, listInstall, namePaths } from './folder.ts';
import { type Change, linkEntries, moveFile, switchGeneration, unlinkEntries } from './generations.ts';
import { Receipts } from './receipts.ts';

function ancestors(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [parent, ...ancestors(parent)];
}

/** A receipt outlives a folder that was deleted by hand, and must not claim the next one of that name. */
export function ownsCopy(path: string, receipt: InstallReceipt | undefined): receipt is InstallReceipt {
  if (!receipt || !lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (linkedEntries(path).size > 0) return true;
  return (
    alteredFiles(path, receipt.files).filter(({ kind }) => kind !== 'mode').length < receipt.files.length
  );
}

/** What stands in an install's folder, as the install's own files and anyone else's. */
function sortOut(path: string, receipt: InstallReceipt): { own: string[]; foreign: string[] } {
  const listed = new Set(receipt.files.map((file) => file.path));
  // Litter left behind would keep the folder alive, and so block the next install.
  const isOwn = (file: string): boolean => listed.has(file) || isLitter(file);
  const found = [...listInstall(path).keys()];
  return { own: found.filter(isOwn), foreign: found.filter((file) => !isOwn(file)) };
}

function removeFiles(root: string, paths: readonly string[]): void {
  unlinkEntries(root);
  for (const path of paths) rmSync(join(root, path));
  const deepestFirst = [...new Set(paths.flatMap(ancestors))].sort().reverse();
  for (const folder of [...deepestFirst, '.']) {
    if (readdirSync(join(root, folder)).length === 0) rmdirSync(join(root, folder));
  }
}

/** Makes a change one file at a time, for a folder that no running host reads. */
export function replaceEach(root: string, { stage, incoming, outgoing }: Change): void {
  removeFiles(root, outgoing);
  for (const path of incoming) moveFile(join(stage, path), join(root, path));
}

/** The first of the `foreign` files that stands where one of `paths` or its folder must go, or inside one. */
export function findBlocker(foreign: readonly string[], paths: ReadonlySet<string>): string | undefined {
  const folders = new Set([...paths].flatMap(ancestors));
  return foreign.find((file) => folders.has(file) || [file, ...ancestors(file)].some((p) => paths.has(p)));
}

/** Copies the very bytes that it has hashed, so that an edit since the artifact was verified cannot slip in. */
function stageCopy({ root, files }: Bundle, stage: Stage): void {
  for (const file of files) {
    const content = readFileSync(join(root, file.path));
    if (sha256(content) !== file.sha256) {
      throw new DiagnosticError('AB6002', `${file.path} changed during the install. Nothing was installed.`);
    }
    stage.write([{ ...file, content, executable: file.mode !== undefined, sourceInputs: [] }]);
  }
}

function replaceFiles(
  path: string,
  earlier: InstallReceipt,
  bundle: Bundle,
  stage: Stage,
  receipts: Receipts,
): void {
  const { files, isLive } = bundle;
  const { own, foreign } = sortOut(path, earlier);
  const paths = new Set(files.map((file) => file.path));
  const blocker = findBlocker(foreign, paths);
  if (blocker) throw notOwned(`${join(path, blocker)} is in the way`);
  const incoming = new Set(alteredFiles(path, files).map((file) => file.path));
  stageCopy({ ...bundle, files: files.filter((file) => incoming.has(file.path)) }, stage);
  // A replacement that is cut short must own the files of both builds.
  const known = new Set(earlier.files.map((file) => file.path));
  receipts.save({ ...earlier, files: [...earlier.files, ...files.filter((file) => !known.has(file.path))] });
  const outgoing = own.filter((file) => !paths.has(file));
  (isLive ? switchGeneration : replaceEach)(path, { stage: stage.root, incoming: [...incoming], outgoing });
}

function stageWhole(bundle: Bundle, stage: Stage): void {
  stageCopy(bundle, stage);
  if (bundle.isLive)
    linkEntries(
      stage.root,
      bundle.files.map(({ path }) => path),
    );
}

function moveIn(stage: Stage, path: string, undo: () => void): void {
  try {
    stage.moveTo(path);
  } catch (error) {
    undo();
    throw error;
  }
}

/** Removes the stages of installs that were killed. Each is named for its process. */
function removeAbandonedStages(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const pid = /^\.agent-bundle-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

export function installCopy(
  host: CopyInstall,
  bundle: Bundle,
  env: Environment,
  replace: boolean,
): InstallResult {
  const { name, version } = bundle.plugin;
  const path = join(host.pluginsFolder(env), name);
  const result = { host: host.host, name, version, path };
  // Beside the plugins' folder, so that the host never loads half a copy.
  const stages = dirname(host.pluginsFolder(env));
  removeAbandonedStages(stages);
  const receipts = new Receipts(host, env);
  const earlier = receipts.read(name);
  const present = lstatSync(path, { throwIfNoEntry: false });
  const owned = ownsCopy(path, earlier);
  const record = (): void => receipts.write(bundle, { places: [{ scope: 'user' }] });
  const identical = present?.isDirectory() && alteredFiles(path, bundle.files).length === 0;
  if (identical && (!owned || earlier.digest === bundle.digest)) {
    return { ...result, outcome: 'unchanged' };
  }
  if (present && !owned) throw notOwned(`${path} exists`);
  if (owned && !replace) throw collision(bundle, earlier);

  mkdirSync(dirname(path), { recursive: true });
  const scratch = mkdtempSync(join(stages, `.agent-bundle-${process.pid}-`));
  const stage = new Stage(join(scratch, name));
  try {
    if (owned) replaceFiles(path, earlier, bundle, stage, receipts);
    else stageWhole(bundle, stage);
    // Before a new copy appears, since one without a receipt could never be replaced or removed.
    record();
    if (!owned) moveIn(stage, path, () => receipts.remove(name));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return { ...result, outcome: owned ? 'replaced' : 'installed', next: host.next };
}

export function uninstallCopy(
  host: CopyInstall,
  name: string,
  env: Environment,
  force: boolean,
): InstallResult {
  const path = join(host.pluginsFolder(env), name);
  const receipts = new Receipts(host, env);
  const receipt = receipts.read(name);
  if (!lstatSync(path, { throwIfNoEntry: false })) {
    receipts.remove(name);
    return { host: host.host, name, outcome: 'absent' };
  }
  if (!ownsCopy(path, receipt)) throw notOwned(`${path} exists`, 'If you mean to, delete it yourself.');
  const edited = alteredFiles(path, receipt.files).filter(({ kind }) => kind === 'changed');
  if (edited.length > 0 && !force) {
    throw new DiagnosticError('AB7008', `Edited since the install: ${namePaths(edited)}, in ${path}.`);
  }
  const { own, foreign } = sortOut(path, receipt);
  removeFiles(path, own);
  receipts.remove(name);
  return { host: host.host, name, version: receipt.plugin.version, path, outcome: 'removed', kept: foreign };
}
