import type { Access } from '../../base/net/access.ts';
import { openInBrowser } from '../../base/net/handoff.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { pageLink } from './page-link.ts';

interface Deps {
  readonly access: Access;
  readonly project: Project;
}

/** Opens each App of `web.apps` after the first build, where `web.open` asks for it. */
export async function openWebPages({ access, project }: Deps): Promise<void> {
  await project.settled();
  const lease = project.lease();
  lease?.release();
  if (lease?.manifest.web?.open !== 'browser') return;
  // Each has a handoff page of its own, because the browser reads it some time later.
  for (const [index, app] of lease.manifest.web.apps.entries())
    await openInBrowser(project.root, pageLink(access.createHandoff().url, app), `open-web-${index}`);
}
