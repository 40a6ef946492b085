import { posix } from 'node:path';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';
import type { ScriptOptions } from '../../../runtime/commands/contract.ts';
import { emitLauncher, pluginOptions } from '../entries.ts';
import { modulePath } from '../modules/graph.ts';
import type { Part, PartContext, PluginDraft } from '../part.ts';
import { copyScript, helpersOf } from './copy.ts';
import { discoverScripts, type ScriptSource } from './discover.ts';

const chunk = 'runtime/script.mjs';

function launchScript(context: PartContext, plugin: PluginDraft, script: ScriptSource): EmittedFile {
  const { name, source, form } = script;
  // Loading a script might run it, so this reads the text, and the runtime checks the export itself.
  if (!/\bexport\s*(default|\{[^}]*\bdefault)\b/.test(context.tree.text(source).content.toString())) {
    throw new DiagnosticError('AB4103', `${source} has no default export.`, {
      sourcePath: source,
      recovery: 'Default-export a function that takes `{ argv, signal }`.',
    });
  }
  const options: Omit<ScriptOptions, 'root'> = {
    ...pluginOptions(context, plugin),
    routeId: `script:${name}`,
    module: modulePath(source),
  };
  const start = form === 'rendered' ? 'runRenderedScript' : 'runPlainScript';
  return emitLauncher({ path: `scripts/${name}.mjs`, chunk, start, options, sources: [source] });
}

/** Ships what a copied script needs, each file at the same path from the script as in the source. */
function addHelpers({ tree }: PartContext, plugin: PluginDraft, source: string): void {
  for (const helper of helpersOf(tree, tree.binary(source))) {
    const path = posix.join('scripts', posix.relative(posix.dirname(source), helper.path));
    const isShipped = plugin.files.some((file) => file.path === path && file.sourceInputs[0] === helper.path);
    if (!isShipped) plugin.files.push({ ...copyScript('', helper).file, path });
  }
}

/** The files of `scripts/`, from `src/scripts/` and the config. */
export const scriptsPart: Part = (context) => {
  const { tree, targets, problems } = context;
  const scripts = discoverScripts(context).map((script) => ({
    ...script,
    hosts: targets.filter((target) => script.targets?.includes(target) ?? true),
  }));
  const modules = scripts.flatMap(({ form, source, hosts }) =>
    form !== 'copied' && hosts.length > 0 ? source : [],
  );
  return {
    modules,
    chunks: modules.length > 0 ? [chunk] : [],
    emit(_exports, plugin) {
      for (const script of scripts) {
        const { name, source, form, hosts } = script;
        const id = `script:${name}`;
        plugin.routes.scripts.push({ id, kind: 'script', source, hosts, form });
        for (const host of targets.filter((target) => !hosts.includes(target))) {
          plugin.drops.push({ leaf: id, host, reason: 'Its `targets` leave this host out.' });
        }
        if (hosts.length === 0) continue;
        problems.attempt(() => {
          const { file, ...launch } =
            form === 'copied'
              ? copyScript(name, tree.binary(source))
              : { file: launchScript(context, plugin, script) };
          plugin.files.push(file);
          plugin.executables.scripts.push({ routeId: id, path: file.path, ...launch });
        });
      }
      for (const { source, form, hosts } of scripts) {
        if (form === 'copied' && hosts.length > 0)
          problems.attempt(() => addHelpers(context, plugin, source));
      }
    },
  };
};
