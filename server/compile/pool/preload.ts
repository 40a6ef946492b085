import type * as Zod from 'zod';
import type { ChildRoot } from '../../base/processes/types.ts';

// Only modules that run none of the author's code, and have no effect beyond their exports.
const framework = /^runtime\/(mcp-worker|routes|runtime|jsx-runtime|react)\.mjs$/;
const schemaLibrary = /^packages\/(zod(-v[34])?(-mini|-core)?|valibot(-to-json-schema)?|arktype)\.mjs$/;

/** It changes with its server's routes. No module imports it, so a child can load each version under its own URL. */
export function isWorker(path: string): boolean {
  return /^mcp\/[\w-]+\.worker\.mjs$/.test(path);
}

export function isPreloadable(path: string): boolean {
  return framework.test(path) || schemaLibrary.test(path) || isWorker(path);
}

/** V8 compiles a function on its first call, so importing alone leaves most of the cost. */
function exerciseZod(z: typeof Zod): void {
  try {
    const schema = z.object({
      text: z.string().min(1).describe('Text').default('text'),
      count: z.number().int().optional(),
      flags: z.array(z.boolean()),
      kind: z.enum(['a', 'b']),
    });
    void schema['~standard'].validate({ count: 1, flags: [true], kind: 'a' });
    schema['~standard'].jsonSchema.input({ target: 'draft-2020-12' });
  } catch {
    // Other versions and entries of zod have other methods. They are loaded, which is most of the gain.
  }
}

let collect: ((options: { type: 'minor' }) => void) | undefined;

/** Collects what loading has left. Otherwise the run would pay for that collection, and for fresh pages. */
function emptyYoungHeap(): void {
  if (!collect) {
    // The flag is on only for a moment, so the plugin sees no `gc`.
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--expose-gc');
    collect = process.getBuiltinModule('node:vm').runInNewContext('gc');
    setFlagsFromString('--no-expose-gc');
  }
  // What survives one collection is moved out by the next.
  collect?.({ type: 'minor' });
  collect?.({ type: 'minor' });
}

/** Warms the child that calls it. docs/performance.md has what each step gains. */
export async function preload(
  files: ChildRoot['files'],
  url: (path: string, sha256: string) => string,
): Promise<void> {
  for (const { path, sha256 } of files) {
    const exports = await import(url(path, sha256));
    if (path === 'runtime/mcp-worker.mjs') await exports.warm();
    else if (path.startsWith('packages/zod')) exerciseZod(exports.z ?? exports);
  }
  emptyYoungHeap();
}
