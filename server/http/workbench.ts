import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { lookup } from 'mrmime';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { distPath } from '../files/package.ts';
import type { Services } from './services.ts';

const workbenchPages = [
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

/** Only a name that the build's own listing holds is ever opened. */
export function registerWorkbench(
  app: FastifyInstance,
  { access: { origin }, apps }: Pick<Services, 'access' | 'apps'>,
  pages = workbenchPages,
): void {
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

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // At `localhost` the page would have an origin that the guard refuses.
    if (request.url.startsWith('/') && `http://${request.host}` !== origin)
      await reply.redirect(origin + request.url, 307);
    else await sendFile(reply, 'index.html');
  }

  for (const url of pages) app.route({ method, url, handler: sendPage });
  app.route<{ Params: { server: string; app: string } }>({
    method,
    url: '/web/:server/:app',
    // The page is sent with any status, since it is what explains a refusal.
    async handler(request, reply) {
      const target = new URL(request.url, origin).searchParams.get('target') ?? undefined;
      reply.code(await apps.pageStatus(request.params.server, request.params.app, target));
      await sendPage(request, reply);
    },
  });
  const files = listFiles(directory);
  for (const name of files.filter((file) => !file.startsWith('assets/')))
    app.route({ method, url: `/${name}`, handler: (_request, reply) => sendFile(reply, name) });
  // One route for all of these, since the router compiles a function for each that it is given.
  app.route<{ Params: { name: string } }>({
    method,
    url: '/assets/:name',
    handler(request, reply) {
      const name = `assets/${request.params.name}`;
      if (!files.includes(name)) throw new DiagnosticError('AB8007', `Nothing is served at /${name}.`);
      return sendFile(reply, name);
    },
  });
}
