import type { Diagnostic, Host, Manifest, Target } from '../../generated/types.ts';
import type { SourceObserver } from '../base/source/source-tree.ts';
import type { EmittedFile } from '../plugin/artifact/emitted-file.ts';
import type { Stage } from '../plugin/artifact/stage.ts';
import type { DevSettings } from '../plugin/artifact/types.ts';
import type { ChildPool } from './pool/pool.ts';

export interface CompiledPlugin {
  readonly manifest: Manifest;
  readonly manifestDigest: string;
  /** Every file of the artifact, the manifest too. */
  readonly files: readonly EmittedFile[];
  /** Where the config wants `build` to write. */
  readonly distPath: string;
  readonly dev: DevSettings;
}

export interface Compilation {
  readonly diagnostics: Diagnostic[];
  readonly revision: string;
  /** Absent when any diagnostic is an error. */
  readonly plugin?: CompiledPlugin;
}

export interface BuilderOptions {
  readonly root: string;
  /** Which of the marketplace entries that share this folder is meant. */
  readonly plugin?: string;
  /** Overrides the config's targets. */
  readonly targets?: readonly Target[];
  /** Where `root` is a copy, the folder whose ignore rules apply. */
  readonly original?: string;
  readonly pool: ChildPool;
  readonly observer?: SourceObserver;
  /** Hosts that a plain plugin is read for, whether or not it was written for them. */
  readonly extraHosts?: readonly Host[];
}

export interface Builder {
  compile(stage: Stage): Promise<Compilation>;
}
