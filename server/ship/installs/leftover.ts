import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CopyInstall, Environment } from '../../hosts/contract/install.ts';
import { getHost } from '../../hosts/index.ts';
import { portableManifest } from '../../hosts/shared/plugin.ts';
import { skillFile } from '../../plugin/layout/documents.ts';

/** A user's own files can keep the folder of a removed install alive, and the host loads nothing from it. */
export function isLeftover(host: CopyInstall, name: string, env: Environment): boolean {
  const marks = [...getHost(host.host).layout.manifests, portableManifest, skillFile];
  return !marks.some((path) => existsSync(join(host.pluginsFolder(env), name, path)));
}
