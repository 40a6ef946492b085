import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import type { Host } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { isAlwaysIgnored } from '../../base/files/ignore.ts';
import { looseText } from '../../base/files/text.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import { fields, textOf, tryParseJson } from '../../base/json.ts';
import { runProcess } from '../../base/processes/runner.ts';
import type { StagedPlugin } from '../../hosts/contract/rehearsal.ts';
import { getHost } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { copyPlugin } from '../../invoke/check/copy.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { skillFile } from '../../plugin/layout/documents.ts';
import { child, textAt } from '../../plugin/layout/json.ts';
import { type Listing, readMarketplace } from '../../plugin/layout/marketplace.ts';
import { hasPluginManifest, listingsOf } from '../../plugin/layout/recognize.ts';

const ownMarketplace = 'rehearsal';

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A marketplace's folder, and its copy's. */
interface Tops {
  readonly top: string;
  readonly folder: string;
}

/**
 * An artifact holds the files behind the source's links, and a host may drop or refuse those.
 * What a link shares with the marketplace goes to its own place in the marketplace's copy.
 */
function restoreLinks({ manifest }: Artifact, source: string, copy: string, tops?: Tops): void {
  const withFolders = (path: string): string[] =>
    path === '.' ? [] : [...withFolders(posix.dirname(path)), path];
  const links: string[] = [];
  for (const path of new Set(manifest.files.flatMap((file) => withFolders(file.path)))) {
    if (links.some((link) => path.startsWith(`${link}/`))) continue;
    if (!lstatSync(join(source, path), { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    links.push(path);
    const written = readlinkSync(join(source, path));
    const target = resolve(source, dirname(path), written);
    const inner = relativeInside(source, target);
    const link = join(copy, path);
    const real = tops && inner === undefined && realPathInside(tops.top, target);
    const shared = real && join(tops.folder, relative(tops.top, real));
    if (shared) cpSync(link, shared, { recursive: true, force: false });
    rmSync(link, { recursive: true, force: true });
    if (shared) symlinkSync(relative(dirname(link), shared), link);
    else symlinkSync(inner === undefined ? target : relative(dirname(path), inner), link);
  }
}

async function copyPlain(artifact: Artifact, source: string, copy: string, tops?: Tops): Promise<void> {
  await copyPlugin(artifact, copy);
  rmSync(join(copy, manifestName), { force: true });
  restoreLinks(artifact, source, copy, tops);
}

/** In a marketplace that lists it alone. A lone skill gets the plugin around it that an install gives it. */
async function placeUnlisted(
  artifact: Artifact,
  source: string,
  host: Host,
  folder: string,
): Promise<StagedPlugin> {
  const { name } = artifact.manifest.application;
  const { layout } = getHost(host);
  const root = join(folder, 'plugin');
  const isLoneSkill =
    !hasPluginManifest(source) && artifact.manifest.files.some(({ path }) => path === skillFile);
  await copyPlain(artifact, source, isLoneSkill ? join(root, 'skills', name) : root);
  if (isLoneSkill) write(join(root, layout.manifest), JSON.stringify({ name }));
  const plugins = [{ name, source: './plugin' }];
  write(join(folder, layout.marketplace), JSON.stringify({ name: ownMarketplace, owner: { name }, plugins }));
  return { name, marketplace: ownMarketplace, marketplaceRoot: folder, root };
}

/** The names that a plugin's manifest and entry give as its dependencies. */
function dependenciesOf({ root = '', entries }: Listing, host: Host): string[] {
  const path = join(root, getHost(host).layout.manifest);
  const manifest = existsSync(path) ? tryParseJson(looseText(readFileSync(path))) : undefined;
  return [manifest, entries[host]?.value]
    .flatMap((each) => fields(each).dependencies ?? [])
    .map((each) => String(textOf(each) ?? fields(each).name).replace(/@.*/, ''));
}

/** Copies the plugins of the same marketplace that a host would install with this one, and gives their names. */
function copyDependencies(listing: Listing, host: Host, top: string, folder: string): string[] {
  const wanted = new Set([listing]);
  let all: readonly Listing[] | undefined;
  for (const each of wanted) {
    for (const name of dependenciesOf(each, host)) {
      all ??= readMarketplace(top).listings;
      const found = all.find(({ plugin, root }) => plugin.name === name && root);
      if (found && name !== listing.plugin.name) wanted.add(found);
    }
  }
  const others = [...wanted].slice(1);
  const filter = (path: string): boolean => !isAlwaysIgnored(basename(path));
  for (const { root = '' } of others)
    cpSync(root, join(folder, relative(top, root)), { recursive: true, force: false, filter });
  return others.map(({ plugin }) => plugin.name);
}

/** An entry may name the marketplace's own repository, which the host then clones. */
async function commitAll(cwd: string): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' };
  const author = ['-c', 'user.name=rehearsal', '-c', 'user.email=rehearsal@localhost'];
  for (const args of [['init'], ['add', '--all'], [...author, 'commit', '--message=rehearsal']])
    await runProcess({ command: 'git', args, cwd, env, timeoutMs: 60_000 });
}

/**
 * Copies a plugin to `folder`, as its users would find it: under the author's own marketplace file, where there is one.
 * `source` is the folder that `artifact` was made from. The host and the plugin may then change the copy.
 */
export async function placePlugin(
  artifact: Artifact,
  source: string,
  host: Host,
  folder: string,
  options?: StagedPlugin['options'],
): Promise<StagedPlugin> {
  const { application, projections, origin } = artifact.manifest;
  if (!origin) {
    const marketplace = projections.find((each) => each.host === host)?.marketplace;
    if (!marketplace)
      throw new DiagnosticError('AB7001', `${application.name} is not built for ${labelOf(host)}.`);
    await copyPlugin(artifact, folder);
    return { name: application.name, marketplace, marketplaceRoot: folder, root: folder, options };
  }
  const listings = listingsOf(source);
  const listing = listings.find(({ plugin }) => plugin.name === application.name) ?? listings[0];
  const entry = listing?.entries[host];
  if (!listing || !entry) return placeUnlisted(artifact, source, host, folder);
  const { path: file, value } = entry.marketplace;
  const { top } = entry;
  const root = join(folder, relative(top, source));
  await copyPlain(artifact, source, root, { top, folder });
  const written = textAt(entry.marketplace, 'name') ?? ownMarketplace;
  // A host takes a reserved name from no folder, and `validate` says so.
  const isReserved = getHost(host).layout.reservedMarketplaces?.includes(written);
  const marketplace = isReserved ? ownMarketplace : written;
  const renamed = isReserved && JSON.stringify({ ...fields(value), name: marketplace });
  write(join(folder, file), renamed || readFileSync(join(top, file)));
  const dependencies = copyDependencies(listing, host, top, folder);
  if (textAt(child(entry, 'source'), 'url')?.startsWith('./')) await commitAll(folder);
  return { name: listing.plugin.name, marketplace, marketplaceRoot: folder, root, dependencies };
}
