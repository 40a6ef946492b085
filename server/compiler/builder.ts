import type { Host } from '../../generated/types.ts';
import type { Compiler, CompilerOptions } from './compiler.ts';
import { isPlainPlugin } from './project-root.ts';

export interface BuilderOptions extends CompilerOptions {
  /** Which of the marketplace entries that share this folder is meant. */
  readonly plugin?: string;
  /** Hosts that a plain plugin is read for, whether or not it was written for them. */
  readonly extraHosts?: readonly Host[];
}

export type Builder = Pick<Compiler, 'compile'>;

/**
 * The bundler's allocator reads this variable once, as it loads. With huge pages it takes 40 MiB more for a
 * build, and keeps 10 MiB of that.
 */
async function loadCompiler(): Promise<typeof Compiler> {
  const isChosen = 'MIMALLOC_ALLOW_THP' in process.env;
  process.env.MIMALLOC_ALLOW_THP ??= '0';
  try {
    return (await import('./compiler.ts')).Compiler;
  } finally {
    if (!isChosen) delete process.env.MIMALLOC_ALLOW_THP;
  }
}

/** The compiler for a project, or the reader for a plain plugin. Both are heavy, so only one is loaded. */
export async function openBuilder(options: BuilderOptions): Promise<Builder> {
  return isPlainPlugin(options.root)
    ? new (await import('../native/reader.ts')).Reader(options)
    : new (await loadCompiler())(options);
}
