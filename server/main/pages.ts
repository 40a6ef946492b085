import type { Access } from '../base/net/access.ts';
import { openInBrowser } from '../base/net/handoff.ts';
import type { ExposedApp } from '../inspect/apps/web.ts';
import type { Project } from '../plugin/artifact/types.ts';

export function appPath({ server, name }: ExposedApp): string {
  return `/web/${encodeURIComponent(server)}/${encodeURIComponent(name)}`;
}

/** `link` with its path changed to the App's page. An admission code stays. */
export function appLink(link: string, app: ExposedApp): string {
  return new URL(appPath(app) + new URL(link).search, link).href;
}

/** Opens each App of `web.apps` after the first build, where `web.open` asks for it. */
export async function openAppPages(access: Access, project: Project): Promise<void> {
  await project.settled();
  const web = project.active()?.manifest.web;
  if (web?.open !== 'browser') return;
  // Each has a handoff page of its own, because the browser reads it some time later.
  for (const [index, app] of web.apps.entries())
    await openInBrowser(project.root, appLink(access.createHandoff().url, app), `open-web-${index}`);
}
