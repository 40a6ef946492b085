// Reads the plugin as each host would once the files are there.
import type { Host } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { fields, tryParseJson } from '../../base/json.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { readHooks } from '../../plugin/hooks/read.ts';
import { listDocuments, otherPartsOf } from '../../plugin/layout/contents.ts';
import { child, items } from '../../plugin/layout/json.ts';
import type { HostView, JsonSource, PluginFile, PluginFiles } from '../../plugin/layout/types.ts';
import { declaredServers } from '../../plugin/servers/read.ts';
import { isConverted } from './documents.ts';
import { leaveOut, type Porting, viewOf, whyRefused } from './porting.ts';

function withFiles({ folder, files }: Porting, paths: readonly string[]): PluginFiles {
  const added = paths.map((path) => [path, { content: Buffer.from(files.get(path) ?? '') }] as const);
  return new Map<string, PluginFile>(
    [...folder.files, ...added.filter(([path]) => !path.startsWith('../'))].sort(([a], [b]) =>
      a < b ? -1 : 1,
    ),
  );
}

const filesIn = (sources: readonly JsonSource[]): string =>
  sources.flatMap(({ path, pointer }) => (pointer ? [] : path)).join();

function loadedBy(porting: Porting, files: PluginFiles, host: Host): string {
  const { manifest, documents, hookSources, serverSources } = viewOf(porting, files, host).view;
  return JSON.stringify([manifest?.path, documents, hookSources, serverSources]);
}

/** The fields that a manifest which is there already must be given. */
function missingFields(porting: Porting, actual: HostView, wanted: HostView): [string, unknown][] {
  const { files, rules, to } = porting;
  const ours = fields(tryParseJson(files.get(to.layout.manifest) ?? ''));
  const loaded = new Set(actual.documents.map(({ path }) => path));
  const skills = [...items(child(actual.manifest, 'skills')).map(({ value }) => value), ours.skills].flat();
  const needs: [string, unknown, boolean][] = [
    [
      'skills',
      [...new Set(skills)],
      wanted.documents.some(({ path }) => files.has(path) && !loaded.has(path)),
    ],
    [
      'commands',
      ours.commands,
      ours.commands !== undefined && actual.documents.some((each) => isConverted(porting, each)),
    ],
    [
      'hooks',
      ours.hooks,
      files.has(rules.hooksFile) && filesIn(actual.hookSources) !== filesIn(wanted.hookSources),
    ],
    [
      'mcpServers',
      ours.mcpServers,
      files.has(rules.serversFile) && filesIn(actual.serverSources) !== filesIn(wanted.serverSources),
    ],
  ];
  return needs.flatMap(([key, value, isNeeded]): [string, unknown][] => (isNeeded ? [[key, value]] : []));
}

function reportMissed(porting: Porting, after: HostView): void {
  const { source, from, to } = porting;
  const { documents, drops } = listDocuments([source, after], new Map());
  for (const { kind, name, path, hosts } of documents) {
    const drop = drops.find(({ leaf, host }) => host === to.id && leaf === `${kind}:${name}`);
    if (drop && hosts.includes(from.id) && !isConverted(porting, { kind }))
      leaveOut(porting, `The ${kind} ${name}`, drop.reason, { sourcePath: path });
  }
  const others = [
    ...otherPartsOf(source),
    ...(from.layout.hasDependencies && child(source.manifest, 'dependencies') ? ['dependencies'] : []),
  ];
  for (const part of others)
    leaveOut(porting, `Its list of ${part}`, `${to.label} has no such thing.`, {
      sourcePath: source.manifest?.path,
    });
}

/** `added` are the paths of the files that are not there yet. */
export function review(porting: Porting, added: readonly string[]): void {
  const { folder, from, to, intended, diagnostics } = porting;
  const { manifest, marketplace } = to.layout;
  const files = withFiles(porting, added);
  for (const host of new Set([from.id, ...intended.filter((each) => each !== to.id)])) {
    if (loadedBy(porting, folder.files, host) === loadedBy(porting, files, host)) continue;
    diagnostics.push(
      diagnostic('AB5607', `${labelOf(host)} would load some of the new files too.`, { hosts: [host] }),
    );
  }
  // An entry that is written here is sound, and takes the place of any that the host reads today.
  const listed = added.some((path) => path.endsWith(marketplace)) ? { root: porting.root } : porting;
  const after = viewOf(listed, files, to.id);
  const refusal = whyRefused(after);
  if (refusal) {
    diagnostics.push(
      diagnostic('AB5607', `${to.label} would refuse the plugin. ${refusal}`, { hosts: [to.id] }),
    );
    return;
  }
  const wanted = viewOf(listed, withFiles(porting, [...added, manifest]), to.id).view;
  const missing = missingFields(porting, after.view, wanted).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value)}`,
  );
  if (missing.length > 0) {
    diagnostics.push(
      diagnostic(
        'AB5606',
        `${manifest} is there already, and does not lead ${to.label} to the ported files.`,
        {
          sourcePath: manifest,
          hosts: [to.id],
          recovery: `Set \`${missing.join(', ')}\` in it, or remove it. Then run \`port\` again.`,
        },
      ),
    );
  }
  if (wanted.documents.length + readHooks(wanted).length + declaredServers(wanted).length === 0) {
    const detail = { hosts: [to.id], recovery: 'Leave this plugin to the hosts that can use it.' };
    diagnostics.push(diagnostic('AB5600', `${to.label} would get nothing of this plugin.`, detail));
  }
  reportMissed(porting, missing.length > 0 ? wanted : after.view);
}
