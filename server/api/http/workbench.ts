import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { lookup } from 'mrmime';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { distPath } from '../../base/files/package.ts';
import type { Services } from '../operations/services.ts';

const method = ['GET', 'HEAD'];

const pages = [
  '/',
  '/problems',
  '/sessions',
  ...['/routes', '/trace', '/advanced'].flatMap((section) => [section, `${section}/*`]),
];

function listFiles(directory: string): string[] {
  if (!existsSync(directory)) return [];
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

async function sendFile(reply: FastifyReply, name: string): Promise<void> {
  const body = await readFile(distPath('workbench', name)).catch(() => {
    throw new DiagnosticError('AB8007', `The Workbench's ${name} is missing from this installation.`, {
      recovery:
        'Install agent-bundle again, or run `npm run build` in its checkout. Then restart the server.',
    });
  });
  const type = lookup(name) ?? 'application/octet-stream';
  // Vite puts a content hash in these names.
  if (name.startsWith('assets/')) void reply.header('cache-control', 'max-age=31536000, immutable');
  await reply.type(type.startsWith('text/') ? `${type}; charset=utf-8` : type).send(body);
}

async function sendPage(reply: FastifyReply, origin: string): Promise<void> {
  const { url, headers } = reply.request;
  // At `localhost` the page would have an origin that the guard refuses.
  if (url.startsWith('/') && `http://${headers.host}` !== origin) await reply.redirect(origin + url, 307);
  else await sendFile(reply, 'index.html');
}

/** Only a name that the build's listing holds is ever opened. */
export function registerFiles(app: FastifyInstance): void {
  for (const name of listFiles(distPath('workbench')))
    app.route({ method, url: `/${name}`, handler: (_request, reply) => sendFile(reply, name) });
}

export function registerAppPages(
  app: FastifyInstance,
  { access: { origin }, apps }: Pick<Services, 'access' | 'apps'>,
): void {
  app.route<{ Params: { server: string; app: string } }>({
    method,
    url: '/web/:server/:app',
    async handler({ url, params }, reply) {
      const target = new URL(url, origin).searchParams.get('target') ?? undefined;
      // The page is sent with any status, since it is what explains a refusal.
      await sendPage(reply.code(await apps.pageStatus(params.server, params.app, target)), origin);
    },
  });
}

export function registerWorkbenchPages(app: FastifyInstance, origin: string): void {
  for (const url of pages) app.route({ method, url, handler: (_request, reply) => sendPage(reply, origin) });
}
