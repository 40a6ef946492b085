import { basename } from 'node:path';
import type { Diagnostic, Host } from '../../../generated/types.ts';
import { type DiagnosticDetail, DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { hideSecretsOf, secretValues } from '../../base/files/secrets.ts';
import type { HostDefinition } from '../../hosts/contract/host.ts';
import type { PortRules } from '../../hosts/contract/port.ts';
import { allHosts, getHost } from '../../hosts/index.ts';
import { hooksRefusePlugin } from '../../plugin/hooks/load.ts';
import { skillFile } from '../../plugin/layout/documents.ts';
import { type PluginFolder, readPluginFolder } from '../../plugin/layout/folder.ts';
import { type Listing, topOf } from '../../plugin/layout/marketplace.ts';
import { findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { hasPluginManifest, listingsOf, namesOf, requireChoice } from '../../plugin/layout/recognize.ts';
import { readsPortable, resolveHost } from '../../plugin/layout/resolve.ts';
import type { HostView, PluginFiles } from '../../plugin/layout/types.ts';
import { refusalOf } from '../../plugin/rules/manifest.ts';

export interface PortRequest {
  readonly root: string;
  readonly plugin?: string;
  readonly to: Host;
  readonly from?: Host;
  readonly allowLostGuards?: boolean;
  readonly confirmed?: string;
}

/** A plugin on its way from one host to another. Each step adds files and findings. */
export interface Porting {
  /** A real path. */
  readonly root: string;
  readonly folder: PluginFolder;
  readonly listing?: Listing;
  readonly from: HostDefinition;
  readonly to: HostDefinition;
  readonly rules: PortRules;
  /** The hosts that it is written for. */
  readonly intended: readonly Host[];
  /** What each of the two finds today. */
  readonly source: HostView;
  readonly before: HostView;
  /** The credentials that are at hand, each with the name of its variable. */
  readonly secrets: ReadonlyMap<string, string>;
  /** Their texts, by path from `root`, in the order in which they are written. */
  readonly files: Map<string, string>;
  readonly diagnostics: Diagnostic[];
}

export function viewOf(
  { root, listing }: Pick<Porting, 'root' | 'listing'>,
  files: PluginFiles,
  host: Host,
): ReturnType<typeof resolveHost> {
  return resolveHost(files, host, {
    folderName: basename(root),
    name: listing?.plugin.name,
    entry: listing?.entries[host],
  });
}

/** Why the host takes nothing of the plugin, if it does not. */
export function whyRefused({ view, diagnostics }: ReturnType<typeof resolveHost>): string | undefined {
  const fault = refusalOf(view, diagnostics);
  return fault ? `${fault.sourcePath}: ${fault.message}` : hooksRefusePlugin(view);
}

/** Whether git ignores the file, or it alone is kept from other users. */
export function isPrivate({ folder: { files } }: Porting, path: string): boolean {
  const file = files.get(path);
  // Under a strict umask every file is so, and a mode says nothing.
  return (
    !!file && (!!file.ignored || (file.ownerOnly && [...files.values()].some((each) => !each.ownerOnly)))
  );
}

/** Says that a part is left out. `why` is a sentence. */
export function leaveOut(
  { to, diagnostics }: Porting,
  part: string,
  why: string,
  at: DiagnosticDetail,
): void {
  diagnostics.push(diagnostic('AB5601', `${part} is not carried. ${why}`, { ...at, hosts: [to.id] }));
}

const unfit = (message: string, recovery: string): DiagnosticError =>
  new DiagnosticError('AB5600', message, { recovery });

function checkFolder(
  root: string,
  listings: readonly Listing[],
  files: PluginFiles,
  to: HostDefinition,
): void {
  if (new Set(listings.map(({ plugin }) => plugin.name)).size > 1) {
    const message = `${namesOf(listings)} share one folder, which can have only one manifest for ${to.label}.`;
    throw unfit(message, 'Give each plugin a folder of its own.');
  }
  if (files.has(skillFile) && !hasPluginManifest(root) && listings.length === 0)
    throw unfit(
      'A single skill needs no port: every host reads it as it is.',
      'Copy it to where that host keeps skills.',
    );
  if (readsPortable(files, to.id)) {
    const message = `${to.label} reads the portable ${to.layout.overriddenBy?.document}, and would pass over files of its own.`;
    throw unfit(message, 'Remove that file, or add to it by hand.');
  }
}

export async function openPorting(request: PortRequest): Promise<Porting> {
  const to = getHost(request.to);
  if (!to.port) {
    const hosts = allHosts.filter(({ port }) => port).map(({ id }) => id);
    throw new DiagnosticError('AB1000', `agent-bundle cannot port a plugin to ${to.label}.`, {
      recovery: `Name one of these: ${hosts.join(', ')}.`,
    });
  }
  const root = findProjectRoot(request.root, request.plugin);
  if (!isPlainPlugin(root))
    throw unfit(
      'This is a project, which is built for each host.',
      'Use `targets` and `asSkills` in its config.',
    );
  if (request.plugin === undefined) requireChoice(root);
  hideSecretsOf(root);
  const listings = listingsOf(root);
  const [listing] = listings;
  const folder = readPluginFolder(root, { marketplace: topOf(listing) });
  checkFolder(root, listings, folder.files, to);
  const intended = allHosts.filter(
    ({ id, layout }) => folder.files.has(layout.manifest) || listing?.plugin.hosts.includes(id),
  );
  const [first = to] = [...intended, ...allHosts.filter(({ layout }) => layout.loadsWithoutManifest)].filter(
    (host) => host !== to,
  );
  const from = request.from ? getHost(request.from) : first;
  const source = viewOf({ root, listing }, folder.files, from.id);
  const fault = whyRefused(source) ?? source.diagnostics[0]?.message;
  if (fault)
    throw unfit(
      `${from.label} cannot load this plugin. ${fault}`,
      'Correct the errors of `agent-bundle validate` first.',
    );
  return {
    root,
    folder,
    listing,
    from,
    to,
    rules: await to.port(),
    intended: intended.map(({ id }) => id),
    source: source.view,
    before: viewOf({ root, listing }, folder.files, to.id).view,
    secrets: secretValues(process.env, [root]),
    files: new Map(),
    diagnostics: [],
  };
}
