import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join } from 'node:path';
import { type Location, locate } from './location.ts';

// It only looks ahead, so that a folder named `modules` above the artifact does not hide the right one.
const moduleFrame = /(?=[\\/](modules[\\/].{1,1024}?\.[cm]js):(\d+)(?::(\d+))?)/g;

/** The author's line behind a place in emitted code. A source that the map has no text for is not the author's. */
export function locateInMap(payload: SourceMapPayload, line: number, column: number): Location | undefined {
  const origin = new SourceMap(payload).findOrigin(line, column);
  if (!('lineNumber' in origin)) return undefined;
  const text = payload.sourcesContent[payload.sources.indexOf(origin.fileName)];
  return text ? locate(origin.fileName, text, origin.lineNumber, origin.columnNumber) : undefined;
}

/** The author's line behind a place in an emitted module, from the module's inline source map. */
export function locateInModule(code: string, line: number, column: number): Location | undefined {
  const { map } = splitSourceMap(code);
  return map ? locateInMap(JSON.parse(map), line, column) : undefined;
}

/** The author's innermost line in a stack that was thrown by the artifact at `root`. */
export function locateStack(root: string, stack: string | undefined): Location | undefined {
  for (const [, path = '', line, column] of stack?.matchAll(moduleFrame) ?? []) {
    try {
      // Node names an ES module by its URL, and a CommonJS one by its path.
      const code = readFileSync(join(root, path.endsWith('.mjs') ? decodeURIComponent(path) : path), 'utf8');
      const location = locateInModule(code, Number(line), Number(column ?? 1));
      if (location) return location;
    } catch {
      // A stack is the plugin's own text, so a frame may name no module of this artifact.
    }
  }
  return undefined;
}

const prefix = '//# sourceMappingURL=data:application/json;base64,';

/** The map travels inside the module, so that an error can be traced to its line from the artifact alone. */
export function withSourceMap(code: string, map: unknown): string {
  return `${code}${code.endsWith('\n') ? '' : '\n'}${prefix}${Buffer.from(JSON.stringify(map)).toString('base64')}\n`;
}

/** An emitted module's code, and its map as JSON if it has one. */
export function splitSourceMap(text: string): { code: string; map?: string } {
  const start = text.lastIndexOf(prefix);
  if (start === -1) return { code: text };
  return {
    code: text.slice(0, start),
    map: Buffer.from(text.slice(start + prefix.length), 'base64').toString(),
  };
}
