import { join } from 'node:path';
import { parse } from 'smol-toml';
import { withParents } from '../../base/files/git.ts';
import type { Switches } from '../contract/install.ts';
import { readHostFile } from '../shared/environment.ts';

export const configPath = (folder: string): string => join(folder, 'config.toml');

export function readConfig(folder: string): unknown {
  return readHostFile(configPath(folder), (text) => parse(text, { integersAsBigInt: 'asNeeded' }));
}

export function valueAt(config: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => Reflect.get(Object(value), key), config);
}

/** The folders whose config Codex reads in a project, the deciding one first. A project's count once it is trusted. */
function configFolders(home: string, projectRoot: string): string[] {
  const folders = withParents(projectRoot);
  const own = readConfig(home);
  const isTrusted = folders.some((folder) => valueAt(own, 'projects', folder, 'trust_level') === 'trusted');
  return [...(isTrusted ? folders.map((folder) => join(folder, '.codex')) : []), home];
}

export function codexSwitches(home: string, id: string, projectRoot: string): Switches {
  const configs = configFolders(home, projectRoot).map((folder) => ({ folder, config: readConfig(folder) }));
  function fixFor(...keys: string[]): string | undefined {
    const deciding = configs.find(({ config }) => valueAt(config, ...keys) !== undefined);
    if (!deciding || valueAt(deciding.config, ...keys) !== false) return undefined;
    const key = keys.map((part) => (part === id ? `"${id}"` : part)).join('.');
    return `Set ${key} to true in ${configPath(deciding.folder)}.`;
  }
  const names = configs.flatMap(({ config }) =>
    Object.keys(Object(valueAt(config, 'plugins', id, 'mcp_servers'))),
  );
  const servers = names.flatMap((name): [string, string][] => {
    const fix = fixFor('plugins', id, 'mcp_servers', name, 'enabled');
    return fix ? [[name, fix]] : [];
  });
  return {
    servers: new Map(servers),
    plugin: fixFor('features', 'plugins') ?? fixFor('plugins', id, 'enabled'),
    hooks: fixFor('features', 'hooks'),
  };
}
