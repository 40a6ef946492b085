import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { McpExecutable } from '../../../generated/types.ts';
import type { DiagnosticDetail } from '../../base/diagnostics/diagnostic.ts';
import { type Location, locateOffset } from '../../base/diagnostics/location.ts';
import { locateStack } from '../../base/diagnostics/stack.ts';
import type { Artifact } from '../artifact/types.ts';

/** Where a server is declared, and whom it concerns. */
export function placeOfServer({ root }: Artifact, server: McpExecutable): DiagnosticDetail {
  const { name, source, hosts, asWritten } = server;
  if (!asWritten || !source) return { sourcePath: source, hosts };
  const text = readFileSync(join(root, source), 'utf8');
  const servers = Math.max(text.indexOf('"mcpServers"'), 0);
  const offset = text.indexOf(JSON.stringify(name), servers);
  return { ...locateOffset(source, text, Math.max(offset, 0)), hosts };
}

/** `: line 3` from a shell, `", line 3` from Python, and `:3` from most others. */
const fileAndLine = /^(.+?)(?:", line |: line |: ?)(\d+)/;

/** The plugin's own line in what a server printed as it died. */
export function placeOfCrash({ root, manifest }: Artifact, stderr: string): Location | undefined {
  if (manifest.origin !== 'native') return locateStack(root, stderr);
  const paths = new Set(manifest.files.map(({ path }) => path));
  const text = stderr.replaceAll(pathToFileURL(root).href, root);
  const places = text
    .split(`${root}/`)
    .slice(1)
    .flatMap((rest) => {
      const [, written, line] = fileAndLine.exec(rest.slice(0, 1000)) ?? [];
      const sourcePath = [written, written?.replaceAll('%20', ' ')].find((path) => path && paths.has(path));
      return sourcePath && Number(line) > 0 ? [{ sourcePath, line: Number(line), column: 1 }] : [];
    });
  // Python prints the innermost call last.
  return stderr.includes('most recent call last') ? places.at(-1) : places[0];
}
