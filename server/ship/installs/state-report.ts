import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { StateReport } from '../../../generated/types.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { userHome } from '../../hosts/shared/environment.ts';
import { listFolder } from '../../plugin/artifact/folder.ts';

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function measure(path: string): StateReport {
  const files = [...listFolder(path).values()];
  const newest = files.reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0);
  return {
    path,
    files: files.length,
    bytes: files.reduce((sum, { size }) => sum + size, 0),
    modifiedAt: files.length > 0 ? new Date(newest).toISOString() : undefined,
  };
}

/** Every plugin's durable state. No file is opened, so a store that is locked or damaged makes no difference. */
export function reportState(env: Environment): StateReport[] {
  const usual = resolve(userHome(env), '.agent-bundle', 'state');
  const folders = isFolder(usual)
    ? readdirSync(usual)
        .sort()
        .map((name) => join(usual, name))
    : [];
  const chosen = env.AGENT_BUNDLE_STATE_ROOT ? [resolve(env.AGENT_BUNDLE_STATE_ROOT)] : [];
  return [...new Set([...chosen, ...folders])].filter(isFolder).map(measure);
}
