import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { writePrivateFile } from '../store/files.ts';

function handoffPage(url: string): string {
  const href = url.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${href}">
<title>agent-bundle</title>
<a href="${href}">Open the Workbench</a>
</html>
`;
}

/**
 * Opens `url` through an owner-only page, because any local user can read a process's arguments.
 * Rejects when the system has no program that opens pages.
 */
export async function openInBrowser(projectRoot: string, url: string, pageName = 'open'): Promise<void> {
  const page = writePrivateFile(projectRoot, `${pageName}.html`, handoffPage(url));
  const { default: open } = await import('open');
  const opener = await open(pathToFileURL(page).href);
  if (opener.pid === undefined) await once(opener, 'spawn');
}
