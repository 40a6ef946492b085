import { cpSync, existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import { namePaths } from '../../plugin/artifact/folder.ts';
import { coveredFiles, editsInCopy, sortOut } from '../../ship/installs/edits.ts';
import { destinationOf, ownReceipt, type Site } from './registration.ts';

/**
 * A host tells its model where a skill is, so a model that is asked to improve one edits the install.
 * This copies such edits aside, before a sync or a removal writes over them.
 */
export function saveEdits(site: Site): Diagnostic[] {
  const { host, projectRoot, source } = site;
  const receipt = ownReceipt(site);
  const folder = receipt && destinationOf(site, receipt.plugin);
  if (!folder || !existsSync(folder)) return [];
  const known = coveredFiles(receipt);
  const isDeletedWhole = host.method === 'marketplace' && folder !== source;
  const paths = isDeletedWhole ? editsInCopy(host, folder, source, known) : sortOut(folder, known).edited;
  if (paths.length === 0) return [];
  const stamps = paths.map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`);
  const saved = workPath(projectRoot, 'edits', `${host.host}-${sha256(stamps.join('\n')).slice(0, 8)}`);
  const unsaved = paths.filter((path) => !existsSync(join(saved, path)));
  if (unsaved.length === 0) return [];
  ensureWorkDirectory(projectRoot);
  for (const path of unsaved) cpSync(join(folder, path), join(saved, path), { verbatimSymlinks: true });
  const named = namePaths(paths.map((path) => ({ path })));
  const message = `Edited in ${host.label}'s development install, and saved in ${saved}: ${named}.`;
  return [diagnostic('AB7203', message, { hosts: [host.host] })];
}
