import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { type Location, locate } from './location.ts';

export const sourceMapPrefix = '//# sourceMappingURL=data:application/json;base64,';

const moduleFrame = /file:\/\/\S*?\/(modules\/\S+?\.mjs):(\d+)(?::(\d+))?/g;

/** The author's line behind a place in an emitted module, from the module's inline source map. */
export function locateInModule(code: string, line: number, column: number): Location | undefined {
  const start = code.lastIndexOf(sourceMapPrefix);
  if (start === -1) return undefined;
  const payload = JSON.parse(Buffer.from(code.slice(start + sourceMapPrefix.length), 'base64').toString());
  const origin = new SourceMap(payload).findOrigin(line, column);
  if (!('lineNumber' in origin)) return undefined;
  return locate(payload.sources[0], payload.sourcesContent[0], origin.lineNumber, origin.columnNumber);
}

/** The author's innermost line in a stack that was thrown by the artifact at `root`. */
export function locateStack(root: string, stack: string | undefined): Location | undefined {
  for (const [, path = '', line, column] of stack?.matchAll(moduleFrame) ?? []) {
    try {
      const code = readFileSync(join(root, decodeURIComponent(path)), 'utf8');
      const location = locateInModule(code, Number(line), Number(column ?? 1));
      if (location) return location;
    } catch {
      // A stack is the plugin's own text, so a frame may name no module of this artifact.
    }
  }
  return undefined;
}
