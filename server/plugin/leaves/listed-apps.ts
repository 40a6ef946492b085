import type { CompiledApp, Leaf, McpRoute } from '../../../generated/types.ts';
import { idPrefixOf, segmentOf } from './listed-servers.ts';

/** The SDK has this too, but listing and the compiler load no SDK. */
export const appMimeType = 'text/html;profile=mcp-app';

/** A media type may differ in case, spaces and quotes, and have more parameters in any order. */
export function isAppType(mimeType: unknown): boolean {
  const parts = String(mimeType).toLowerCase().replace(/[\s"]/g, '').split(';');
  return appMimeType.split(';').every((part) => parts.includes(part));
}

type ListedApp = Pick<Leaf, 'key' | 'name' | 'source' | 'title' | 'description'> & { uri: string };

const isAppResource = ({ kind, uri = '', mimeType }: McpRoute): boolean =>
  kind === 'resource' && /^ui:\/\/[^{]+$/.test(uri) && isAppType(mimeType);

/** `ui://weather/forecast.html` is `forecast`. A resource's own name is often its whole URI. */
function nameOf(uri: string): string {
  const [path = ''] = uri.split(/[?#]/);
  return (path.split('/').findLast(Boolean) ?? '').replace(/\.html?$/i, '');
}

/** The Apps that a server lists as resources, and those that its tools name, which it need not list. */
export function listedApps(
  server: string,
  routes: readonly McpRoute[],
  compiled: readonly CompiledApp[] = [],
): ListedApp[] {
  const found = new Map<string, Pick<McpRoute, 'source' | 'title' | 'description'>>();
  for (const { appUri, source } of routes) if (appUri) found.set(appUri, { source });
  for (const { uri = '', source, title, description } of routes.filter(isAppResource))
    found.set(uri, { source, title, description });
  for (const { resourceUri } of compiled) found.delete(resourceUri);

  const uses = new Map(compiled.map(({ id }) => [id, 1]));
  return [...found].map(([uri, shown]) => {
    const name = segmentOf(nameOf(uri));
    const id = `app:${idPrefixOf(server)}${name}`;
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    const suffix = count === 1 ? '' : `~${count}`;
    return { ...shown, key: id + suffix, name: name + suffix, uri };
  });
}
