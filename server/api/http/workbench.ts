import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, relative, sep } from 'node:path';
import { lookup } from 'mrmime';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { distPath } from '../../base/files/package.ts';

export const fileMethods: string[] = ['GET', 'HEAD'];

const workbenchPages = /^\/(problems|sessions|(routes|trace|advanced)(\/.*)?)?$/s;

export interface FileAnswer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
}

interface Workbench {
  has(path: string): boolean;
  /** For a path that it has. */
  answer(path: string, request: IncomingMessage): FileAnswer;
}

function listFiles(directory: string): string[] {
  if (!existsSync(directory)) return [];
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

/** Reads in one step. While the server loads its modules, each step of an asynchronous read would wait for one. */
function readFile(name: string): Buffer {
  try {
    return readFileSync(distPath('workbench', name));
  } catch {
    throw new DiagnosticError('AB8007', `The Workbench's ${name} is missing from this installation.`, {
      recovery:
        'Install agent-bundle again, or run `npm run build` in its checkout. Then restart the server.',
    });
  }
}

function fileAnswer(name: string, status = 200): FileAnswer {
  const type = lookup(name) ?? 'application/octet-stream';
  const headers = {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // Vite puts a content hash in these names.
    ...(name.startsWith('assets/') && { 'cache-control': 'max-age=31536000, immutable' }),
  };
  return { status, headers, body: readFile(name) };
}

export function pageAnswer(
  origin: string,
  { url = '', headers }: IncomingMessage,
  status?: number,
): FileAnswer {
  // At `localhost` the page would have an origin that the guard refuses.
  return url.startsWith('/') && `http://${headers.host}` !== origin
    ? { status: 307, headers: { location: origin + url }, body: Buffer.alloc(0) }
    : fileAnswer('index.html', status);
}

/** Only a name that the build's own listing holds is ever opened. */
export function openWorkbench(origin: string, hasPages: boolean): Workbench {
  const files = new Map(listFiles(distPath('workbench')).map((name) => [`/${name}`, name]));
  return {
    has: (path) => files.has(path) || (hasPages && workbenchPages.test(path)),
    answer(path, request) {
      const name = files.get(path);
      return name ? fileAnswer(name) : pageAnswer(origin, request);
    },
  };
}
