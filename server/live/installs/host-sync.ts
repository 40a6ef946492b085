import { cpSync, existsSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { DevInstall, Diagnostic, Host, Manifest } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { installOf } from '../../hosts/index.ts';
import { namePaths } from '../../plugin/artifact/folder.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import { hooksOf } from '../../plugin/hooks/hooks.ts';
import {
  recordPath,
  removeStrayDevCopies,
  strayDevCopies,
  writeRecord,
} from '../../ship/installs/dev-record.ts';
import { coveredFiles, editsInCopy, sortOut } from '../../ship/installs/edits.ts';
import { hasGenerations } from '../../ship/installs/generations.ts';
import { withHostLock } from '../../ship/installs/lock.ts';
import { type DevContents, devContents, withMarker } from './contents.ts';
import { plainContents } from './plain/contents.ts';
import { publish } from './publish.ts';
import { destinationOf, expectFiles, ownReceipt, register, type Site, unregister } from './registration.ts';

/**
 * A host tells its model where a skill is, so a model that is asked to improve one edits the install.
 * This copies such edits aside, before a sync or a removal writes over them.
 */
function saveEdits(site: Site): Diagnostic[] {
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

const longestDefaultTimeoutSeconds = 600;
/** Saves can come far faster than a hook's timeout passes, and each epoch costs disk and memory. */
const maxLingering = 16;

/** How long something that a launcher started may still need its epoch. */
function lingerMs(manifest: Manifest): number {
  const { bins, scripts } = manifest.executables;
  const limits = hooksOf(manifest).map(
    ({ timeoutSeconds }) => timeoutSeconds ?? longestDefaultTimeoutSeconds,
  );
  return 1000 * Math.max(bins.length + scripts.length > 0 ? longestDefaultTimeoutSeconds : 0, ...limits);
}

/** The development install in one host. Its methods are called one at a time. */
export class HostSync {
  readonly #site: Site;
  #good: { lease: EpochLease; contents: DevContents } | undefined;
  readonly #lingering = new Map<EpochLease, NodeJS.Timeout>();

  constructor(host: Host, projectRoot: string, env: Environment) {
    this.#site = { host: installOf(host), env, projectRoot, source: workPath(projectRoot, 'dev', host) };
  }

  /** Takes over the lease. After a failure the host has what it had before. */
  async sync(lease: EpochLease, before: DevInstall): Promise<DevInstall> {
    const { projectRoot, source } = this.#site;
    const { host, label } = this.#site.host;
    let isGiven = false;
    const saved: Diagnostic[] = [];
    try {
      ensureWorkDirectory(projectRoot);
      saved.push(...saveEdits(this.#site));
      const contentsOf = lease.manifest.origin === 'native' ? plainContents : devContents;
      const contents = withMarker(contentsOf(lease, projectRoot, host), projectRoot, host, lease.epoch.id);
      isGiven = this.#publish(lease, contents);
      const registered = await register(this.#site, contents);
      writeRecord(source, { epochRoot: lease.root, published: contents.files.map(({ path }) => path) });
      if (this.#good) this.#linger(this.#good.lease);
      this.#good = { lease, contents };
      const diagnostics = [...saved, ...(contents.diagnostics ?? []), ...registered.diagnostics];
      return { host, state: 'synced', epochId: lease.epoch.id, ...registered, diagnostics };
    } catch (error) {
      if (isGiven) this.#linger(lease);
      else lease.release();
      const outcome = await this.#rollBack();
      const reason = errorMessage(error).replace(/(?<![.!?])$/, '.');
      const message = `${label} did not get ${lease.epoch.id}. ${reason} ${outcome}`.trim();
      const cause = error instanceof DiagnosticError ? [{ ...error.diagnostic, hosts: [host] }] : [];
      const diagnostics = [diagnostic('AB7202', message, { hosts: [host] }), ...cause, ...saved];
      return { ...before, state: 'failed', action: undefined, diagnostics };
    }
  }

  /** Leaves the host with nothing of a development install, and tells of the edits that it saved from one. */
  async close(): Promise<Diagnostic[]> {
    try {
      const saved = saveEdits(this.#site);
      await this.#remove();
      return saved;
    } finally {
      for (const lease of this.#lingering.keys()) this.#release(lease);
      this.#good?.lease.release();
    }
  }

  /** True when the host has the epoch from this moment, its code along with its files. */
  #publish({ root }: EpochLease, contents: DevContents): boolean {
    const { host, source } = this.#site;
    const { readsSource = false } = host.dev;
    const isGiven = readsSource && this.#good !== undefined;
    expectFiles(this.#site, contents);
    publish(source, contents.files, {
      isLive: readsSource && hasGenerations,
      epochRoot: isGiven ? root : undefined,
    });
    return isGiven;
  }

  async #rollBack(): Promise<string> {
    try {
      if (!this.#good) return await this.#remove().then(() => '');
      this.#publish(this.#good.lease, this.#good.contents);
      await register(this.#site, this.#good.contents);
      return `It keeps ${this.#good.lease.epoch.id}.`;
    } catch (error) {
      return `Undoing the sync failed too: ${errorMessage(error)}`;
    }
  }

  async #remove(): Promise<void> {
    const { host, env, source } = this.#site;
    await unregister(this.#site);
    if (strayDevCopies(host, env).length > 0)
      await withHostLock(host, env, () => removeStrayDevCopies(host, env));
    if (existsSync(source)) publish(source, []);
    rmSync(recordPath(source), { force: true });
  }

  #linger(lease: EpochLease): void {
    this.#lingering.set(lease, setTimeout(() => this.#release(lease), lingerMs(lease.manifest)).unref());
    const [oldest] = this.#lingering.keys();
    if (oldest && this.#lingering.size > maxLingering) this.#release(oldest);
  }

  #release(lease: EpochLease): void {
    clearTimeout(this.#lingering.get(lease));
    this.#lingering.delete(lease);
    lease.release();
  }
}
