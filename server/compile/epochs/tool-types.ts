import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type { Manifest } from '../../../generated/types.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';

/**
 * It only says which file is which tool, so a changed schema cannot outdate it. It is no `.d.ts` file, in which
 * `skipLibCheck` would turn a tool that is gone into `any`.
 */
function toolTypes({ routes, executables }: Manifest): string {
  const tools = routes.servers
    .flatMap((server) => server.routes)
    .filter(({ kind }) => kind === 'tool')
    .map(({ id, source }) => {
      const module = JSON.stringify(`../${source.replace(/\.tsx?$/i, '.js')}`);
      return `      ${JSON.stringify(id)}: typeof import(${module}).default;\n`;
    });
  const handwritten = executables.mcpServers
    .filter(({ name }) => !routes.servers.some((server) => server.name === name))
    .map(({ name }) => `\`\${${JSON.stringify(`tool:${name}/`)}}\${string}\``);
  return `// Written by \`agent-bundle types\` and \`agent-bundle dev\`.
import type {} from 'agent-bundle/app';

declare module 'agent-bundle/app' {
  interface Register {
    tools: {
${tools.join('')}    };
${handwritten.length > 0 ? `    handwritten: ${handwritten.join(' | ')};\n` : ''}  }
}
`;
}

/** Writes the file that types an App's calls, and gives its path. */
export function writeToolTypes(root: string, manifest: Manifest): string {
  const path = workPath(root, 'types.ts');
  const text = toolTypes(manifest);
  // An editor checks the project again whenever the file is written.
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return path;
  ensureWorkDirectory(root);
  writeFileAtomic.sync(path, text, { fsync: false });
  return path;
}
