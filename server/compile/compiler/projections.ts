import type { Target } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../base/source/json.ts';
import type { PluginFacts } from '../../hosts/contract/plugin.ts';
import { filesOf, overrides } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { emitJson } from '../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { skillFoldersOf } from './documents/as-skills.ts';
import { checkServerPaths } from './mcp/configured.ts';
import { emitting, type Part, type PartContext, type PluginDraft } from './part.ts';

function reportOverrides({ tree, targets, problems }: PartContext, plugin: PluginDraft): void {
  for (const { target, host, document } of overrides) {
    if (!targets.includes(target) || !targets.includes(host)) continue;
    const changes = plugin.executables.mcpServers
      .filter(({ hosts }) => hosts.includes(target) !== hosts.includes(host))
      .map(({ name, hosts }) => ` It ${hosts.includes(host) ? 'loses' : 'also gets'} the server ${name}.`);
    const message = `${labelOf(host)} reads the ${document} of ${target} in place of its own documents.${changes.join('')}`;
    problems.add(
      diagnostic('AB4604', message, {
        ...locateKey(tree.text(configPath), '/targets'),
        hosts: [host],
        ...(changes.length > 0 && { severity: 'warning' }),
      }),
    );
  }
}

/** Each target's own documents. They point at what the other parts have emitted, so this part follows them. */
export const projectionsPart: Part = emitting((context, plugin) => {
  const { config, identity, targets, problems } = context;
  const { hooks, mcpServers } = plugin.executables;
  checkServerPaths(context, plugin);
  if (!problems.failed) reportOverrides(context, plugin);
  for (const host of targets) {
    const isForHost = ({ hosts }: { hosts: Target[] }): boolean => hosts.includes(host);
    const facts: PluginFacts = {
      ...identity,
      description: config.plugin.description ?? identity.name,
      listing: plugin.listing,
      userConfig: context.userConfig,
      kinds: new Set(plugin.documents.filter(isForHost).map(({ kind }) => kind)),
      skillFolders: skillFoldersOf(host, plugin),
      servers: mcpServers.filter(isForHost),
      hooks: hooks.filter((hook) => hook.host === host),
      anyTargetHas: { hooks: hooks.length > 0, servers: mcpServers.length > 0 },
    };
    const documents = Object.entries(filesOf(host).documents(facts));
    plugin.files.push(
      ...documents.map(([path, value]) => emitJson(path, value, [configPath, 'package.json'])),
    );
    plugin.projections.push({
      host,
      documents: documents.map(([path]) => path).sort(),
      marketplace: filesOf(host).marketplace?.(facts),
    });
  }
});
