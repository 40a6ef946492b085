import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { Reader } from '../../compile/plain/reader.ts';
import type { TrialPlugin } from '../../hosts/contract/runs.ts';
import { hasTarget, labelOf } from '../../hosts/wire/index.ts';
import { plainContents } from '../../live/installs/plain/contents.ts';
import { emitText } from '../../plugin/artifact/emitted-file.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { hooksOf } from '../../plugin/hooks/hooks.ts';
import { listingsOf } from '../../plugin/layout/recognize.ts';
import { writeRecord } from '../../ship/installs/dev-record.ts';
import type { BuiltPlugin } from './types.ts';

function serversOf({ manifest }: Artifact, host: Host): string[] {
  return manifest.executables.mcpServers.filter(({ hosts }) => hosts.includes(host)).map(({ name }) => name);
}

/** A lone skill is installed in a folder that has the plugin's name. */
function skillsOf({ manifest }: Artifact, pluginName: string): Map<string, string> {
  const skills = manifest.documents.filter(({ kind }) => kind === 'skill');
  return new Map(skills.map(({ path, name }) => [path.split('/').at(-2) ?? pluginName, name]));
}

function unwatchedHooks({ manifest }: Artifact, host: Host): string[] {
  const hooks = hooksOf(manifest).filter((hook) => hook.host === host && hook.type !== 'command');
  return [
    ...new Set(hooks.flatMap((hook) => [hook.event ?? hook.nativeEvent, hook.nativeEvent, hook.routeId])),
  ];
}

/** A plain plugin is read for the hosts that it was written for, and another host may load it too. */
async function readFor({ sourceDir, artifact }: BuiltPlugin, host: Host, folder: string): Promise<Artifact> {
  if (hasTarget(artifact.manifest, host)) return artifact;
  const chosen = listingsOf(sourceDir).length > 1 ? artifact.manifest.application.name : undefined;
  const { plugin } = await new Reader({ root: sourceDir, plugin: chosen, extraHosts: [host] }).compile();
  if (!plugin) return artifact;
  new Stage(folder).write(plugin.files);
  return { root: folder, manifest: plugin.manifest, manifestDigest: plugin.manifestDigest };
}

/** A plain plugin's hooks write no receipts, so the host gets a copy in which they are wrapped. */
async function attachPlain(built: BuiltPlugin, host: Host, privateDir: string): Promise<TrialPlugin> {
  const artifact = await readFor(built, host, join(privateDir, 'read'));
  const { plugin, files, hasHooks, ordinaryMarketplace } = plainContents(
    artifact,
    built.sourceDir,
    host,
    privateDir,
  );
  const links = (artifact.manifest.linkedFolders ?? []).map((path) => ({
    ...emitText(path, '', []),
    linksTo: realpathSync(join(artifact.root, path)),
  }));
  const root = workPath(privateDir, 'dev', host);
  new Stage(root).write([...files, ...links]);
  writeRecord(root, { epochRoot: artifact.root, published: [] });
  return {
    ...plugin,
    root,
    hasHooks,
    unwatchedHooks: unwatchedHooks(artifact, host),
    servers: serversOf(artifact, host),
    skills: skillsOf(artifact, plugin.name),
    isListed: ordinaryMarketplace !== undefined,
  };
}

/** A plugin as one host can load it. */
export async function attach(built: BuiltPlugin, host: Host, privateDir: string): Promise<TrialPlugin> {
  const { root, manifest } = built.artifact;
  if (manifest.origin === 'native') return attachPlain(built, host, privateDir);
  const { name, version } = manifest.application;
  const projection = manifest.projections.find((each) => each.host === host);
  if (!projection) throw new DiagnosticError('AB7001', `${name} is not built for ${labelOf(host)}.`);
  return {
    name,
    version,
    root,
    marketplace: projection.marketplace,
    hasHooks: hooksOf(manifest).some((hook) => hook.host === host),
    servers: serversOf(built.artifact, host),
    skills: skillsOf(built.artifact, name),
  };
}
