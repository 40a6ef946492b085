import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { InstallPlace } from '../../../generated/types.ts';
import { relativeInside } from '../../base/files/containment.ts';
import { jsonText } from '../../base/json.ts';
import type { Switches } from '../contract/install.ts';
import { readHostFile } from '../shared/environment.ts';

interface Settings {
  enabledPlugins?: Record<string, unknown>;
  extraKnownMarketplaces?: Record<string, { source?: object }>;
  disableAllHooks?: unknown;
  allowManagedHooksOnly?: unknown;
}

const managedFolders: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};
const managedPath = join(managedFolders[process.platform] ?? '/etc/claude-code', 'managed-settings.json');
const sharedPath = (projectRoot: string): string => join(projectRoot, '.claude', 'settings.json');
const localPath = (projectRoot: string): string => join(projectRoot, '.claude', 'settings.local.json');

function readSettings(path: string): Settings {
  return readHostFile(path, (text) => (text.trim() ? JSON.parse(text) : undefined)) ?? {};
}

export function claudeSwitches(home: string, id: string, projectRoot: string): Switches {
  const userPath = join(home, 'settings.json');
  const files = [managedPath, localPath(projectRoot), sharedPath(projectRoot), userPath].map((path) => ({
    path,
    settings: readSettings(path),
  }));
  /** The first file that has a setting decides it. */
  const deciding = (read: (settings: Settings) => unknown): { path: string; value: unknown } | undefined =>
    files
      .map(({ path, settings }) => ({ path, value: read(settings) }))
      .find(({ value }) => value !== undefined);
  const plugin = deciding(({ enabledPlugins }) => enabledPlugins?.[id]);
  if (!plugin?.value)
    return { plugin: `Set "${id}" to true under "enabledPlugins" in ${plugin?.path ?? userPath}.` };
  const hooks = deciding(({ disableAllHooks }) => disableAllHooks);
  if (hooks?.value === true) return { hooks: `Remove "disableAllHooks" from ${hooks.path}.` };
  const { allowManagedHooksOnly, enabledPlugins } = readSettings(managedPath);
  if (allowManagedHooksOnly !== true || enabledPlugins?.[id]) return {};
  return { hooks: `Ask your administrator about "allowManagedHooksOnly" in ${managedPath}.` };
}

/** Points a settings file's marketplace at a folder, or takes it out. Nothing is written if it is so already. */
function setMarketplace(file: string, name: string, path: string | undefined): void {
  const settings = readSettings(file);
  const known = settings.extraKnownMarketplaces ?? {};
  const earlier = Object.hasOwn(known, name) ? known[name] : undefined;
  const entry = path === undefined ? undefined : { ...earlier, source: { source: 'directory', path } };
  if (JSON.stringify(earlier) === JSON.stringify(entry)) return;
  const changed = { ...settings, extraKnownMarketplaces: { ...known, [name]: entry } };
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, jsonText(changed));
}

/**
 * Claude Code's own command writes an absolute path into the settings that a project shares, though it reads a
 * relative one from the project's root. A folder that has no such path is named in the local settings alone.
 */
export function declareInProject(
  name: string,
  folder: string,
  projectRoot: string,
  scopes: readonly InstallPlace['scope'][],
): void {
  const inner = scopes.includes('project') ? relativeInside(projectRoot, folder) : undefined;
  const shared = inner === undefined ? undefined : `./${inner}`;
  setMarketplace(localPath(projectRoot), name, scopes.length > 0 && !shared ? folder : undefined);
  if (scopes.includes('project')) setMarketplace(sharedPath(projectRoot), name, shared);
}

export function unshare(name: string, projectRoot: string): void {
  setMarketplace(sharedPath(projectRoot), name, undefined);
}
