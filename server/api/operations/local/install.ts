import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { InstallRequest, InstallResponse, InstallResult } from '../../../../generated/types.ts';
import { installOf } from '../../../hosts/index.ts';
import { readArtifact } from '../../../plugin/artifact/artifact.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { nearbyArtifact, openBundle } from '../../../ship/installs/bundle.ts';
import * as installs from '../../../ship/installs/install.ts';
import { unmetNeeds } from '../../../ship/installs/needs.ts';
import { summarize } from '../../../ship/installs/summary.ts';
import type { Handler } from '../dispatch.ts';

async function artifactFolder({ from, root }: InstallRequest): Promise<string> {
  if (from !== undefined) return from;
  if (!existsSync(join(root, configPath))) return nearbyArtifact(root) ?? root;
  const { compileProject } = await import('../../../compile/epochs/build.ts');
  return resolve(root, (await compileProject({ root })).plugin?.distPath ?? 'artifact');
}

function withSummary(result: InstallResult): InstallResponse {
  return { result, summary: summarize(result, installOf(result.host).label) };
}

export const install: Handler<'install'> = async ({ body }) => {
  const bundle = openBundle(await artifactFolder(body), installOf(body.host));
  const result = await installs.install(bundle, { ...body, env: process.env, projectRoot: body.root });
  const unmet = unmetNeeds(readArtifact(bundle.root).manifest, process.env, body.host);
  return withSummary(
    unmet.length > 0 ? { ...result, diagnostics: [...(result.diagnostics ?? []), ...unmet] } : result,
  );
};

export const uninstall: Handler<'uninstall'> = async ({ body }) => {
  const folder = await artifactFolder(body);
  return withSummary(await installs.uninstall(folder, { ...body, env: process.env, projectRoot: body.root }));
};
