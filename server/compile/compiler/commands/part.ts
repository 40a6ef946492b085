import type { CliRoute } from '../../../../generated/types.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import type { BinCommand, BinOptions } from '../../../runtime/commands/contract.ts';
import { emitLauncher, pluginOptions } from '../entries.ts';
import { mistakeAt } from '../mistakes.ts';
import { modulePath } from '../modules/graph.ts';
import type { Part, PartContext, PluginDraft } from '../part.ts';
import { NameClaims } from '../source/conventions.ts';
import { discoverCommands, discoverProjections } from './discover.ts';
import { describeCommand, describeProjection } from './route.ts';

const chunk = 'runtime/bin.mjs';

/** Gives each path of words to one command, or to one group that several commands share. */
class CommandNames {
  readonly #owners = new Map<string, { readonly source: string; readonly isGroup: boolean }>();

  claim({ command, aliases }: CliRoute, file: SourceFile): void {
    const group = command.split(' ').slice(0, -1);
    for (const index of group.keys()) this.#take(group.slice(0, index + 1).join(' '), file, '/command', true);
    this.#take(command, file, '/command', false);
    for (const alias of aliases) this.#take([...group, alias].join(' '), file, '/aliases', false);
  }

  #take(path: string, file: SourceFile, pointer: string, isGroup: boolean): void {
    const owner = this.#owners.get(path);
    if (owner && !(owner.isGroup && isGroup)) {
      const role = (group: boolean): string => (group ? 'a group of commands' : 'a command');
      const message = `"${path}" is ${role(isGroup)} in ${file.path}, and already ${role(owner.isGroup)} in ${owner.source}.`;
      throw mistakeAt('AB4400', file, pointer, message);
    }
    this.#owners.set(path, owner ?? { source: file.path, isGroup });
  }
}

function binCommand({ inputSchema: _input, resultSchema: _result, ...route }: CliRoute): BinCommand {
  const projectionModule = route.projection && modulePath(route.projection);
  return { ...route, module: modulePath(route.source), projectionModule };
}

function emitBin(context: PartContext, plugin: PluginDraft): void {
  const { name } = context.identity;
  const path = `bin/${name}.mjs`;
  const options: Omit<BinOptions, 'root'> = {
    ...pluginOptions(context, plugin),
    description: context.config.plugin.description,
    commands: plugin.routes.cli.map(binCommand),
  };
  const sources = plugin.routes.cli.flatMap(({ source, projection }) => [source, projection ?? source]);
  plugin.files.push(emitLauncher({ path, chunk, start: 'runBin', options, sources }));
  plugin.executables.bins.push({ name, path });
}

/** The plugin's command line, from `src/cli/` and the tools' projections. */
export const cliPart: Part = (context) => {
  const { tree, problems } = context;
  const commands = discoverCommands(context);
  const projections = discoverProjections(context);
  const definitions = [...commands, ...projections].map(({ source }) => source);
  return {
    definitions,
    chunks: definitions.length > 0 ? [chunk] : [],
    emit(exports, plugin) {
      const names = new CommandNames();
      const ids = new NameClaims();
      const add = (source: string, describe: (file: SourceFile, exported: unknown) => CliRoute): void => {
        if (!exports.has(source)) return;
        problems.attempt(() => {
          const file = tree.text(source);
          const route = describe(file, exports.get(source));
          ids.claim(route.id, source);
          names.claim(route, file);
          plugin.routes.cli.push(route);
        });
      };
      const tools = new Map(
        plugin.routes.servers.flatMap(({ routes }) => routes.map((tool) => [tool.id, tool])),
      );
      for (const { source, words } of commands) add(source, (...found) => describeCommand(words, ...found));
      for (const { source, toolId } of projections) {
        // A tool that is missing here has had its own fault reported.
        const tool = tools.get(toolId);
        if (tool) add(source, (...found) => describeProjection(tool, ...found));
      }
      if (plugin.routes.cli.length > 0) emitBin(context, plugin);
    },
  };
};
