import { posix } from 'node:path';
import { rootVariable } from '../../../hosts/contract/variables.ts';
import { variable } from '../../../hosts/shared/mcp-document.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { configuredServers } from './configured.ts';

/** A path of the project is easily taken for a path of the built plugin, and would fail only once installed. */
export function checkServerPaths(context: PartContext, plugin: PluginDraft): void {
  const prefix = `${variable(rootVariable)}/`;
  const ships = (path: string): boolean =>
    path === '.' || plugin.files.some((file) => `${file.path}/`.startsWith(`${path}/`));
  for (const settings of configuredServers(context)) {
    const launch = plugin.executables.mcpServers.find(({ name }) => name === settings.name)?.launch;
    if (!launch) continue;
    const rooted = [launch.command ?? '', ...launch.args]
      .filter((text) => text.startsWith(prefix) && !text.includes('${', prefix.length))
      .map((text) => posix.join('.', text.slice(prefix.length), '.'));
    for (const path of [launch.cwd ?? '.', ...rooted].filter((named) => !ships(named))) {
      context.problems.add(
        settings.mistake('AB4603', undefined, `names ${path}, which is not in the built plugin.`).diagnostic,
      );
    }
  }
}
