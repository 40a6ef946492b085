const { join } = process.getBuiltinModule('node:path');
const { pathToFileURL } = process.getBuiltinModule('node:url');

/** The default export of one of the artifact's modules. The compiler has checked what it is. */
export async function loadDefault<Export = unknown>(root: string, path: string): Promise<Export> {
  // Joined as a path, since a file's name may hold `#` or `%`.
  return (await import(pathToFileURL(join(root, path)).href)).default;
}
