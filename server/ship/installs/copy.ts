import { existsSync, lstatSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { InstallReceipt, InstallResult } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import type { CopyInstall, Environment } from '../../hosts/contract/install.ts';
import { alteredFiles, linkedEntries } from '../../plugin/artifact/folder.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import { type Bundle, collision, notOwned, type Overrides } from './bundle.ts';
import { coveredFiles, refuseLoss, sortOut } from './edits.ts';
import { type Change, linkEntries, moveFile, switchGeneration, unlinkEntries } from './generations.ts';
import { InstallReceipts } from './receipts.ts';
import { carryOver, settleSwap, swapIn, withNearbyScratch } from './replace-folder.ts';

/** A user's own files can keep the folder of a removed install alive, and the host loads nothing from it. */
export function isLeftover(host: CopyInstall, name: string, env: Environment): boolean {
  return !host.pluginFiles.some((path) => existsSync(join(host.pluginsFolder(env), name, path)));
}

function ancestors(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [parent, ...ancestors(parent)];
}

/**
 * Whose folder is where an install goes. `emptied` is a folder of ours that holds only what a user had added.
 * An install receipt outlives a folder that was deleted by hand, and must not claim the next one of that name.
 */
export function findCopy(
  host: CopyInstall,
  name: string,
  env: Environment,
  receipt: InstallReceipt | undefined,
): 'none' | 'own' | 'emptied' | 'foreign' {
  const path = join(host.pluginsFolder(env), name);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return 'none';
  if (!receipt || !stats.isDirectory()) return 'foreign';
  const { intact, edited } = sortOut(path, coveredFiles(receipt));
  if (intact.length > 0 || linkedEntries(path).size > 0) return 'own';
  return edited.length === 0 && isLeftover(host, name, env) ? 'emptied' : 'foreign';
}

/** Makes a change one file at a time, for a folder that no running host reads. */
export function replaceEach(root: string, { stage, incoming, outgoing }: Change): void {
  unlinkEntries(root);
  for (const path of outgoing) rmSync(join(root, path));
  const deepestFirst = [...new Set(outgoing.flatMap(ancestors))].sort().reverse();
  for (const folder of [...deepestFirst, '.']) {
    if (readdirSync(join(root, folder)).length === 0) rmdirSync(join(root, folder));
  }
  for (const path of incoming) moveFile(join(stage, path), join(root, path));
}

/** The first of the `foreign` files that is where one of `paths` or its folder must go, or inside one. */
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

function placeCopy(path: string, bundle: Bundle, receipts: InstallReceipts): void {
  withNearbyScratch(path, (scratch) => {
    const stage = new Stage(join(scratch, 'new'));
    stageCopy(bundle, stage);
    const paths = bundle.files.map((file) => file.path);
    if (bundle.isLive) linkEntries(stage.root, paths);
    // Before the copy appears, since one without an install receipt could never be replaced or removed.
    receipts.write(bundle, { places: [{ scope: 'user' }] });
    try {
      stage.moveTo(path);
    } catch (error) {
      receipts.remove(bundle.plugin.name);
      throw error;
    }
  });
}

function replaceCopy(
  path: string,
  bundle: Bundle,
  receipts: InstallReceipts,
  earlier: InstallReceipt,
  force: boolean,
): void {
  const { intact, edited, ignored, foreign } = sortOut(path, coveredFiles(earlier));
  const paths = new Set(bundle.files.map((file) => file.path));
  const blocker = findBlocker(foreign, paths);
  if (blocker) throw notOwned(`${join(path, blocker)} is in the way`);
  const altered = new Set(alteredFiles(path, bundle.files).map((file) => file.path));
  const isLost = (file: string): boolean => altered.has(file) || !paths.has(file);
  if (!force) refuseLoss(path, edited.filter(isLost));
  const own = [...intact, ...edited, ...ignored];
  withNearbyScratch(path, (scratch) => {
    const stage = new Stage(join(scratch, 'new'));
    const files = bundle.files.filter((file) => !bundle.isLive || altered.has(file.path));
    stageCopy({ ...bundle, files }, stage);
    receipts.save({ ...earlier, nextFiles: [...(earlier.nextFiles ?? []), ...files] });
    if (bundle.isLive) {
      const outgoing = own.filter((file) => !paths.has(file));
      switchGeneration(path, { stage: stage.root, incoming: [...altered], outgoing });
    } else {
      unlinkEntries(path);
      carryOver(path, stage.root, new Set(own));
      swapIn(path, stage.root, scratch);
    }
    receipts.write(bundle, { places: [{ scope: 'user' }] });
  });
}

/** The caller holds the lock. */
export function installCopy(
  host: CopyInstall,
  bundle: Bundle,
  env: Environment,
  { replace = false, force = false }: Overrides,
): InstallResult {
  const { name, version } = bundle.plugin;
  const path = join(host.pluginsFolder(env), name);
  const result = { host: host.host, name, version, path };
  settleSwap(path);
  const receipts = new InstallReceipts(host, env);
  const earlier = receipts.read(name);
  const found = findCopy(host, name, env, earlier);
  const isIdentical =
    found !== 'none' && lstatSync(path).isDirectory() && alteredFiles(path, bundle.files).length === 0;
  if (isIdentical && (found === 'foreign' || (earlier?.digest === bundle.digest && !earlier.nextFiles))) {
    return { ...result, outcome: 'unchanged' };
  }
  if (found === 'foreign') throw notOwned(`${path} exists`);
  if (found === 'none' || !earlier) placeCopy(path, bundle, receipts);
  else if (found === 'own' && !replace && earlier.digest !== bundle.digest) throw collision(bundle, earlier);
  else replaceCopy(path, bundle, receipts, earlier, force);
  return { ...result, outcome: found === 'own' ? 'replaced' : 'installed', next: host.next };
}

/** The caller holds the lock. */
export function uninstallCopy(
  host: CopyInstall,
  name: string,
  env: Environment,
  force: boolean,
): InstallResult {
  const path = join(host.pluginsFolder(env), name);
  settleSwap(path);
  const receipts = new InstallReceipts(host, env);
  const receipt = receipts.read(name);
  const found = findCopy(host, name, env, receipt);
  if (found === 'foreign') throw notOwned(`${path} exists`, 'If you mean to, delete it yourself.');
  if (found === 'none' || !receipt) {
    receipts.remove(name);
    return { host: host.host, name, outcome: 'absent' };
  }
  unlinkEntries(path);
  const { intact, edited, ignored, foreign } = sortOut(path, coveredFiles(receipt));
  if (!force) refuseLoss(path, edited);
  withNearbyScratch(path, (scratch) => {
    const rest = join(scratch, 'new');
    if (foreign.length === 0) return renameSync(path, join(scratch, 'old'));
    carryOver(path, rest, new Set([...intact, ...edited, ...ignored]));
    swapIn(path, rest, scratch);
  });
  // An install receipt with no files lets the next install share the folder with the files that stay.
  if (foreign.length > 0) receipts.save({ ...receipt, files: [], nextFiles: undefined, places: [] });
  else receipts.remove(name);
  if (found === 'emptied') return { host: host.host, name, outcome: 'absent' };
  return { host: host.host, name, version: receipt.plugin.version, path, outcome: 'removed', kept: foreign };
}
