import { posix, resolve } from 'node:path';
import type { McpRoute } from '../../../../generated/types.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import type { SourceEntry, SourceTree } from '../../../base/source/source-tree.ts';
import { appFiles } from '../apps/discover.ts';
import { readEach } from '../mistakes.ts';
import type { PartContext } from '../part.ts';
import {
  checkName,
  conventionalEntries,
  findConventional,
  NameClaims,
  routeFiles,
  routeStem,
  warnOfStray,
} from '../source/conventions.ts';

export type McpRouteSource = Pick<McpRoute, 'id' | 'kind' | 'name' | 'source'>;

export interface McpServerSource {
  readonly name: string;
  readonly routes: readonly McpRouteSource[];
}

const kindByFolder = new Map<string, McpRoute['kind']>([
  ['tools', 'tool'],
  ['resources', 'resource'],
  ['prompts', 'prompt'],
]);

/** The files `src/mcp/<server>.ts`, each of which makes a server that the config declares. */
export function discoverFactories(tree: SourceTree): { name: string; source: string }[] {
  return routeFiles(tree, findConventional(tree, '', 'src', 'mcp'));
}

/** The routes under `src/mcp/<server>/`. A server with nothing to serve is left out. */
export function discoverMcpServers({ tree, config, problems }: PartContext): McpServerSource[] {
  const claims = new NameClaims();
  const top = findConventional(tree, '', 'src', 'mcp');
  const handwritten = Object.values(config.mcp?.servers ?? {}).flatMap(
    ({ entry }) => (entry && relativeInside(tree.root, resolve(tree.root, entry))) || [],
  );
  const stray = (entry: SourceEntry): [] => {
    // What shares a folder with a handwritten server's entry is that server's own code.
    const folder = posix.dirname(entry.path);
    if (handwritten.some((own) => own === entry.path || (folder !== top && own.startsWith(`${folder}/`))))
      return [];
    const rule =
      'Routes are .ts or .tsx files directly in src/mcp/<server>/tools, resources, prompts or apps.';
    return warnOfStray(problems, entry, rule);
  };

  const route = (server: string, kind: McpRoute['kind'], entry: SourceEntry): McpRouteSource | [] => {
    const name = entry.isDirectory ? undefined : routeStem(entry.name);
    if (name === undefined) return stray(entry);
    if (kind === 'tool' && /\.cli$/i.test(name)) return [];
    const id = `${kind}:${server}/${name}`;
    checkName(name, entry.path);
    claims.claim(id, entry.path);
    return { id, kind, name, source: entry.path };
  };

  const isHandwritten = (name: string): boolean => {
    const settings = config.mcp?.servers?.[name];
    if (!settings) return false;
    const way = settings.entry ?? settings.command ?? settings.url;
    return way !== undefined || discoverFactories(tree).some((factory) => factory.name === name);
  };

  const server = (entry: SourceEntry): McpServerSource | [] => {
    if (!entry.isDirectory) return routeStem(entry.name) === undefined ? stray(entry) : [];
    checkName(entry.name, entry.path);
    claims.claim(entry.name, entry.path);
    const routes = conventionalEntries(tree, entry.path).flatMap((folder) => {
      const kind = kindByFolder.get(folder.name.toLowerCase());
      if (!folder.isDirectory && routeStem(folder.name)?.toLowerCase() === 'layout') return [];
      if (folder.isDirectory && folder.name.toLowerCase() === 'apps') return [];
      if (!kind || !folder.isDirectory) return stray(folder);
      return readEach(problems, conventionalEntries(tree, folder.path), (file) =>
        route(entry.name, kind, file),
      );
    });
    const servesApps = (): boolean => !isHandwritten(entry.name) && appFiles(tree, entry.path).length > 0;
    return routes.length > 0 || servesApps() ? { name: entry.name, routes } : [];
  };

  return readEach(problems, conventionalEntries(tree, top), server);
}
