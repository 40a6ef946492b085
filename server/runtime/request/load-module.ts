const { join } = process.getBuiltinModule('node:path');
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url');

/** The default export of one of the artifact's modules. */
export async function loadDefault(root: string, path: string): Promise<unknown> {
  // Joined as a path, since a file's name may hold `#` or `%`.
  const module: { default?: unknown } = await import(pathToFileURL(join(fileURLToPath(root), path)).href);
  return module.default;
}
