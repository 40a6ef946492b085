import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Diagnostic, Target } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../../base/diagnostics/failure.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { createChildPool, untilAborted } from '../pool/pool.ts';
import type { Compilation } from '../types.ts';
import { openBuilder } from './builder.ts';
import { writeOutputFolder } from './output-folder.ts';

export interface BuildOptions {
  readonly root: string;
  /** Picks one of a marketplace's plugins. */
  readonly plugin?: string;
  readonly targets?: readonly Target[];
  /** Where `root` is a copy, the folder whose ignore rules apply. */
  readonly original?: string;
}

/** Compiles once, and writes nothing in the project. */
export async function compileProject(
  { root, plugin, targets, original }: BuildOptions,
  signal?: AbortSignal,
): Promise<Compilation> {
  const options = { root: findProjectRoot(root, plugin), plugin, targets, original };
  if (isPlainPlugin(options.root)) return new (await import('../plain/reader.ts')).Reader(options).compile();
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'agent-bundle-')));
  const pool = createChildPool({ directory: join(scratch, 'pool'), size: 0 });
  try {
    const builder = await openBuilder({ ...options, pool: untilAborted(pool, signal) });
    return await builder.compile(new Stage(join(scratch, 'stage')));
  } finally {
    await pool.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Compiles, and writes the artifact to `output` or where the config says. A failure leaves the last one. */
export async function buildArtifact(
  options: BuildOptions & { readonly output?: string },
): Promise<{ diagnostics: Diagnostic[]; artifact?: Artifact }> {
  if (isPlainPlugin(findProjectRoot(options.root, options.plugin)))
    return { diagnostics: [diagnostic('AB5003', 'This is a plain plugin, so there is nothing to build.')] };
  const { diagnostics, plugin } = await compileProject(options);
  if (!plugin) return { diagnostics };
  const root = options.output ? resolve(options.output) : resolve(options.root, plugin.distPath);
  try {
    await writeOutputFolder(root, plugin.files);
  } catch (error) {
    return { diagnostics: [...diagnostics, failureDiagnostic(error)] };
  }
  return {
    diagnostics,
    artifact: { root, manifest: plugin.manifest, manifestDigest: plugin.manifestDigest },
  };
}
