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

/** By default the bundler's allocator takes huge pages and is slow to give any back, which an idle server would keep. */
const allocatorSettings = Object.entries({ MIMALLOC_ALLOW_THP: '0', MIMALLOC_PURGE_DELAY: '0' });

/** The allocator reads its variables once, as it loads. Plugin code need not see them. */
async function loadCompiler(): Promise<typeof Compiler> {
  const added = allocatorSettings.filter(([name]) => !(name in process.env));
  Object.assign(process.env, Object.fromEntries(added));
  try {
    return (await import('./compiler.ts')).Compiler;
  } finally {
    for (const [name] of added) delete process.env[name];
  }
}

/** The compiler for a project, or the reader for a plain plugin. Both are heavy, so only one is loaded. */
export async function openBuilder(options: BuilderOptions): Promise<Builder> {
  return isPlainPlugin(options.root)
    ? new (await import('../native/reader.ts')).Reader(options)
    : new (await loadCompiler())(options);
}
