import { emitJson } from '../epochs/emitted-file.ts';
import { hostFiles } from '../hosts/files.ts';
import type { PluginFacts } from '../hosts/types.ts';
import type { Part } from './part.ts';
import { configPath } from './project-root.ts';

/** Each target's own documents. They point at what the other parts have emitted, so this part comes last. */
export const projectionsPart: Part = ({ config, identity, targets }) => ({
  emit(_exports, plugin) {
    for (const host of targets) {
      const facts: PluginFacts = {
        ...identity,
        description: config.plugin.description ?? identity.name,
        hasSkills: plugin.documents.some(({ kind }) => kind === 'skill'),
        servers: plugin.executables.mcpServers.map(({ name, launch }) => ({ name, entry: launch.entry })),
        hooks: plugin.executables.hooks.filter((hook) => hook.host === host),
        anyTargetHas: {
          hooks: plugin.executables.hooks.length > 0,
          servers: plugin.executables.mcpServers.length > 0,
        },
      };
      const documents = Object.entries(hostFiles[host].documents(facts));
      plugin.files.push(
        ...documents.map(([path, value]) => emitJson(path, value, [configPath, 'package.json'])),
      );
      plugin.projections.push({
        host,
        documents: documents.map(([path]) => path).sort(),
        marketplace: hostFiles[host].marketplace?.(facts),
      });
    }
  },
});
