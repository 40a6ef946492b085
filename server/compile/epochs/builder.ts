import type { Host } from '../../../generated/types.ts';
import { isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { importWithBundler } from '../compiler/allocator.ts';
import type { Compiler, CompilerOptions } from '../compiler/compiler.ts';

export interface BuilderOptions extends CompilerOptions {
  /** Which of the marketplace entries that share this folder is meant. */
  readonly plugin?: string;
  /** Hosts that a plain plugin is read for, whether or not it was written for them. */
  readonly extraHosts?: readonly Host[];
}

export type Builder = Pick<Compiler, 'compile'>;

/** The compiler for a project, or the reader for a plain plugin. Both are heavy, so only one is loaded. */
export async function openBuilder(options: BuilderOptions): Promise<Builder> {
  return isPlainPlugin(options.root)
    ? new (await import('../plain/reader.ts')).Reader(options)
    : new (await importWithBundler(() => import('../compiler/compiler.ts'))).Compiler(options);
}
