import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { lookup } from 'mrmime';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { distPath } from '../files/package.ts';

const pages = [
  '/',
  '/routes',
  '/routes/*',
  '/trace',
  '/trace/*',
  '/problems',
  '/sessions',
  '/advanced',
  '/advanced/*',
];

function listFiles(directory: string): string[] {
  if (!existsSync(directory)) return [];
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

/** Each built file gets a route of its own, so no part of a request ever becomes a file path. */
export function registerWorkbench(app: FastifyInstance, origin: string): void {
  const directory = distPath('workbench');
  const method = ['GET', 'HEAD'];

  async function sendFile(reply: FastifyReply, name: string): Promise<void> {
    const content = await readFile(join(directory, name)).catch(() => {
      throw new DiagnosticError('AB8007', `The Workbench's ${name} is missing from this installation.`, {
        recovery:
          'Install agent-bundle again, or run `npm run build` in its checkout. Then restart the server.',
      });
    });
    const type = lookup(name) ?? 'application/octet-stream';
    // Vite puts a content hash in these names.
    if (name.startsWith('assets/')) void reply.header('cache-control', 'max-age=31536000, immutable');
    await reply.type(type.startsWith('text/') ? `${type}; charset=utf-8` : type).send(content);
  }

  for (const url of pages) {
    app.route({
      method,
      url,
      // At `localhost` the page would have an origin that the guard refuses.
      handler: (request, reply) =>
        request.url.startsWith('/') && `http://${request.host}` !== origin
          ? reply.redirect(origin + request.url, 307)
          : sendFile(reply, 'index.html'),
    });
  }
  for (const name of listFiles(directory)) {
    app.route({ method, url: `/${name}`, handler: (_request, reply) => sendFile(reply, name) });
  }
}
