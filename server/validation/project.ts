import type { Diagnostic } from '../../generated/types.ts';
import { type BuildOptions, compileProject } from '../compiler/build.ts';
import { findProjectRoot } from '../compiler/project-root.ts';
import { Stage } from '../epochs/stage.ts';
import { openScratch } from '../files/scratch.ts';

/** A project's problems. With `run`, also those that show when a temporary copy of it runs. */
export async function validateProject(options: BuildOptions, run?: AbortSignal): Promise<Diagnostic[]> {
  const { diagnostics, plugin } = await compileProject(options, run);
  if (!run || !plugin) return diagnostics;
  const { runChecks } = await import('./run.ts');
  const scratch = await openScratch();
  try {
    const stage = new Stage(scratch.path('plugin'));
    stage.write(plugin.files);
    const artifact = { root: stage.root, manifest: plugin.manifest, manifestDigest: plugin.manifestDigest };
    return [
      ...diagnostics,
      ...(await runChecks(artifact, findProjectRoot(options.root, options.plugin), run)),
    ];
  } finally {
    await scratch.remove();
  }
}
