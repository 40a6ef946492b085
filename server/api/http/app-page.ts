import type { Server } from 'node:http';
import { appHandlers } from '../operations/apps.ts';
import { projectHandlers } from '../operations/project.ts';
import type { Services } from '../operations/services.ts';
import { serve } from './app.ts';
import { registerRoutes } from './routes.ts';
import { registerAppPages } from './workbench.ts';

/** All that `serve-app` answers: one App's page at `path`, admission, and the operations on its bindings. */
export async function serveAppPage(
  server: Server,
  services: Pick<Services, 'access' | 'recorder' | 'project' | 'apps'>,
  path: string,
): Promise<void> {
  const { admitBrowser, getSession } = projectHandlers(services);
  const { openApp: _open, listAppLaunches: _launches, ...apps } = appHandlers(services);
  await serve(server, services, (app) => {
    registerRoutes(app, { admitBrowser, getSession, ...apps }, services.recorder.reporter);
    registerAppPages(app, services);
    app.get('/', (request, reply) => reply.redirect(path + request.url.replace(/^[^?]*/, ''), 307));
  });
}
