import type { ExposedApp } from './types.ts';

/** `link` with its path changed to the App's page. An admission code stays. */
export function pageLink(link: string, { server, name }: ExposedApp): string {
  const url = new URL(link);
  url.pathname = `/web/${encodeURIComponent(server)}/${encodeURIComponent(name)}`;
  return url.href;
}
