import type { Diagnostic, Manifest, Target } from '../../../../generated/types.ts';
import { openScratch } from '../../../base/files/scratch.ts';
import { type BuildOptions, compileProject } from '../../../compile/epochs/build.ts';
import type { Compilation } from '../../../compile/types.ts';
import { Stage } from '../../../plugin/artifact/stage.ts';
import { findProjectRoot } from '../../../plugin/layout/project-root.ts';
import { emptyTargets } from '../../../plugin/rules/targets.ts';

export interface Validated {
  readonly diagnostics: Diagnostic[];
  /** Of each plugin that was read in full. */
  readonly manifests: Manifest[];
}

/** The problems of the plugin in `root`. With `run`, also those that show when a temporary copy of it runs. */
export async function validateCompilation(
  { diagnostics: built, plugin }: Compilation,
  { root, targets }: { readonly root: string; readonly targets?: readonly Target[] },
  run?: AbortSignal,
): Promise<Validated> {
  if (!plugin) return { diagnostics: built, manifests: [] };
  const { manifest, manifestDigest } = plugin;
  // The reader has said so of a plain plugin.
  const diagnostics = manifest.origin ? built : [...built, ...emptyTargets(manifest, targets)];
  if (!run) return { diagnostics, manifests: [manifest] };
  const { runChecks } = await import('./run.ts');
  const scratch = await openScratch();
  try {
    const stage = new Stage(scratch.path('plugin'));
    stage.write(plugin.files);
    const found = await runChecks({ root: stage.root, manifest, manifestDigest }, root, run);
    return { diagnostics: [...diagnostics, ...found], manifests: [manifest] };
  } finally {
    await scratch.remove();
  }
}

export async function validateProject(options: BuildOptions, run?: AbortSignal): Promise<Validated> {
  const root = findProjectRoot(options.root, options.plugin);
  return validateCompilation(await compileProject(options, run), { ...options, root }, run);
}
