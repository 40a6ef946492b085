import type { Config, Manifest, Systems, Target, UserOption } from '../../../generated/types.ts';
import type { Problems } from '../../base/diagnostics/problems.ts';
import type { BuildMemo } from '../../base/source/memo.ts';
import type { SourceTree } from '../../base/source/source-tree.ts';
import type { EmittedFile } from '../../plugin/artifact/emitted-file.ts';
import type { AppBuild } from './apps/compile.ts';
import type { CommonJsBuild } from './events/commonjs.ts';
import type { LinkedModules } from './modules/graph.ts';

export interface PartContext {
  readonly tree: SourceTree;
  readonly config: Config;
  readonly identity: { readonly name: string; readonly version: string };
  readonly userConfig: UserOption[];
  readonly targets: readonly Target[];
  readonly problems: Problems;
  readonly appBuilds: BuildMemo<AppBuild>;
  readonly handlerBuilds: BuildMemo<CommonJsBuild>;
}

/** The plugin as its parts add to it. */
export interface PluginDraft
  extends Pick<
    Manifest,
    'documents' | 'executables' | 'projections' | 'drops' | 'distribution' | 'apps' | 'web'
  > {
  readonly files: EmittedFile[];
  /** The config's `plugin`, with each image's path in the artifact. */
  listing?: Config['plugin'];
  readonly systems?: Systems;
  readonly routes: Omit<Manifest['routes'], 'digest'>;
}

/** What a part found in the source, and how it goes on once that has been compiled. */
export interface PartPlan {
  /** Source files to compile, and then load to read their default exports. */
  readonly definitions?: readonly string[];
  /** Source files to compile without loading them, since loading may run them. */
  readonly modules?: readonly string[];
  /**
   * More source files to compile without loading them, and the artifact path for each file that they may import and
   * that does not belong under `modules/`. A file that any part lists above stays there.
   */
  readonly placed?: { readonly entries: readonly string[]; readonly paths: ReadonlyMap<string, string> };
  /** The framework chunks that its generated files import. */
  readonly chunks?: readonly string[];
  /** Slow work of its own, which runs while the modules are compiled and loaded. */
  prepare?(linking: Promise<LinkedModules>): Promise<void>;
  /** `exports` lacks a source that failed to load; that has been reported already. */
  emit(exports: ReadonlyMap<string, unknown>, plugin: PluginDraft): void;
}

/** One kind of thing that a plugin can contain. */
export type Part = (context: PartContext) => PartPlan;

/** A part that has nothing to compile. */
export function emitting(emit: (context: PartContext, plugin: PluginDraft) => void): Part {
  return (context) => ({ emit: (_exports, plugin) => emit(context, plugin) });
}

/** The targets that get these leaves. For each other one, `whyNot` gives the reason that the manifest records. */
export function hostsFor(
  targets: readonly Target[],
  { drops }: PluginDraft,
  leaves: readonly string[],
  whyNot: (host: Target) => string | undefined,
): Target[] {
  return targets.filter((host) => {
    const reason = whyNot(host);
    if (reason) drops.push(...leaves.map((leaf) => ({ leaf, host, reason })));
    return !reason;
  });
}
