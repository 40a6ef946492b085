import { readFileSync } from 'node:fs';
import { distPath } from '../../../base/files/package.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';

/** What an author may import, and the prebuilt chunk that serves it. */
export const frameworkImports: ReadonlyMap<string, string> = new Map([
  ['agent-bundle/config', 'runtime/config.mjs'],
  ['agent-bundle/routes', 'runtime/routes.mjs'],
  ['agent-bundle/runtime', 'runtime/runtime.mjs'],
  ['agent-bundle/jsx-runtime', 'runtime/jsx-runtime.mjs'],
  ['react', 'runtime/react.mjs'],
  ['react/jsx-runtime', 'runtime/jsx-runtime.mjs'],
]);

let importsByChunk: Record<string, string[]> | undefined;
const chunks = new Map<string, EmittedFile>();
let noticesByChunk: Record<string, string[]> | undefined;

/** A prebuilt file, which holds our code and that of the packages in it. */
export function prebuiltFile(name: string, path = `runtime/${name}`): EmittedFile {
  noticesByChunk ??= JSON.parse(readFileSync(distPath('runtime', 'notices.json'), 'utf8'));
  const chunk = chunks.get(path) ?? {
    ...emitText(path, readFileSync(distPath('runtime', name), 'utf8'), [configPath], 'bundle'),
    notices: noticesByChunk?.[name],
  };
  chunks.set(path, chunk);
  return chunk;
}

/** The prebuilt chunks at these artifact paths, and all that they import. */
export function frameworkFiles(paths: Iterable<string>): EmittedFile[] {
  importsByChunk ??= JSON.parse(readFileSync(distPath('runtime', 'index.json'), 'utf8'));
  const names = new Set([...paths].map((path) => path.slice('runtime/'.length)));
  for (const name of names) {
    for (const imported of importsByChunk?.[name] ?? []) names.add(imported);
  }
  return [...names].map((name) => prebuiltFile(name));
}
