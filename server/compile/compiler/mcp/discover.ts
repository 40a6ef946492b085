import { posix, resolve } from 'node:path';
import type { McpRoute } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import type { SourceEntry, SourceTree } from '../../../base/source/source-tree.ts';
import { appFiles } from '../apps/discover.ts';
import type { PartContext } from '../part.ts';
import {
  checkName,
  conventionalEntries,
  findConventional,
  NameClaims,
  routeFiles,
  routeStem,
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
  const stray = ({ path, name, isDirectory }: SourceEntry): [] => {
    // What shares a folder with a handwritten server's entry is that server's own code.
    const folder = posix.dirname(path);
    if (handwritten.some((entry) => entry === path || (folder !== top && entry.startsWith(`${folder}/`))))
      return [];
    if (isDirectory || (/\.[cm]?[jt]sx?$/i.test(name) && !/\.(d|test|spec)\./i.test(name))) {
      const message = `${path} is not a route. Routes are .ts or .tsx files directly in src/mcp/<server>/tools, resources, prompts or apps.`;
      problems.add(diagnostic('AB4102', message, { sourcePath: path }));
    }
    return [];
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
    const { entry, command, url } = settings;
    return (
      (entry ?? command ?? url ?? discoverFactories(tree).find((factory) => factory.name === name)) !==
      undefined
    );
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
      return conventionalEntries(tree, folder.path).flatMap(
        (file) => problems.attempt(() => route(entry.name, kind, file)) ?? [],
      );
    });
    const servesApps = (): boolean => !isHandwritten(entry.name) && appFiles(tree, entry.path).length > 0;
    return routes.length > 0 || servesApps() ? { name: entry.name, routes } : [];
  };

  return conventionalEntries(tree, top).flatMap((entry) => problems.attempt(() => server(entry)) ?? []);
}
