import type { Server } from 'node:http';
import { registerRoutes } from '../../generated/routes.ts';
import { createAdapter } from './adapter.ts';
import { serveRoutes } from './app.ts';
import { appHandlers } from './handlers/apps.ts';
import { projectHandlers } from './handlers/project.ts';
import type { Services } from './services.ts';
import { registerWorkbench } from './workbench.ts';

/** All that `serve-app` answers: one App's page at `path`, admission, and the operations on its bindings. */
export function serveAppPage(
  server: Server,
  services: Pick<Services, 'access' | 'recorder' | 'project' | 'apps'>,
  path: string,
): Promise<void> {
  const { admitBrowser, getSession } = projectHandlers(services);
  const { openApp: _open, listAppLaunches: _launches, ...apps } = appHandlers(services);
  return serveRoutes(server, services, (app) => {
    registerRoutes(app, { admitBrowser, getSession, ...apps }, createAdapter(services.recorder.reporter));
    registerWorkbench(app, services, []);
    app.get('/', (request, reply) => reply.redirect(path + request.url.replace(/^[^?]*/, ''), 307));
  });
}
