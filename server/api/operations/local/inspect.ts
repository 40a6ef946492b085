import { existsSync, realpathSync } from 'node:fs';
import type { Application, Target } from '../../../../generated/types.ts';
import { describeApplication } from '../../../compile/epochs/application.ts';
import type { BuildOptions } from '../../../compile/epochs/build.ts';
import { hasTarget } from '../../../hosts/wire/index.ts';
import { withFixtures } from '../../../invoke/fixtures/catalog.ts';
import { findProjectRoot, isPlainPlugin } from '../../../plugin/layout/project-root.ts';
import { choicesIn } from '../../../plugin/layout/recognize.ts';
import type { Handler } from '../dispatch.ts';

async function fromSource(options: BuildOptions): Promise<Application> {
  const { compileProject } = await import('../../../compile/epochs/build.ts');
  const { diagnostics, plugin } = await compileProject(options);
  const application = describeApplication(plugin, diagnostics, !plugin);
  const project = findProjectRoot(options.root);
  return plugin ? withFixtures(application, { project, workspace: project }, plugin.manifest) : application;
}

async function fromArtifact(folder: string, targets: Target[] | undefined): Promise<Application> {
  const { readArtifact } = await import('../../../plugin/artifact/artifact.ts');
  const { manifest } = readArtifact(folder);
  const application = describeApplication({ manifest }, [], false);
  if (!targets) return application;
  const unbuilt = targets.filter((target) => !hasTarget(manifest, target));
  const leaves = application.leaves.map((leaf) => {
    const dropped = [
      ...(leaf.dropped ?? []).filter(({ host }) => targets.includes(host)),
      ...unbuilt.map((host) => ({ leaf: leaf.key, host, reason: 'The artifact was not built for it.' })),
    ];
    const hosts = leaf.hosts.filter((host) => targets.includes(host));
    return { ...leaf, hosts, dropped: dropped.length > 0 ? dropped : undefined };
  });
  return { ...application, leaves };
}

export const inspect: Handler<'inspect'> = async ({ body }) => {
  const { root, plugin, targets, artifact } = body;
  if (artifact !== undefined) return { isPlain: false, application: await fromArtifact(artifact, targets) };
  const isPlain = isPlainPlugin(root);
  const choices =
    isPlain && plugin === undefined && existsSync(root) ? choicesIn(realpathSync.native(root)) : [];
  if (choices.length > 0) return { isPlain, plugins: choices.map((listing) => listing.plugin) };
  return { isPlain, application: await fromSource(body) };
};
