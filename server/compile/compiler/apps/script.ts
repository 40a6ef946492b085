import { isBuiltin } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { build, type Plugin, type PluginContext, type RolldownLog, type SourceMap } from 'rolldown';
import type { CompiledApp, Diagnostic } from '../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { distPath } from '../../../base/files/package.ts';
import { bundlerMessage, failureLogs, legalCommentsOnly, placeOf } from '../modules/bundler.ts';
import { tryBundling } from '../modules/parser-process.ts';
import { createResolver, resolveOptions } from '../modules/resolve.ts';
import { ownPath, usersPath } from '../source/ownership.ts';
import type { AppInputs } from './inputs.ts';

type ScriptMap = Pick<SourceMap, 'names' | 'sources' | 'sourcesContent' | 'mappings'>;

interface AppScript {
  /** Absent when it does not compile. */
  readonly code?: string;
  readonly map?: ScriptMap;
  /** The CSS files that it imports, in the order that they apply. */
  readonly styles: readonly string[];
  readonly diagnostics: Diagnostic[];
}

const isStyle = (file: string): boolean => /\.css$/i.test(file);
const isAsset = (file: string): boolean =>
  /\.(png|jpe?g|gif|webp|avif|svg|ico|woff2?|[ot]tf|mp3|wav|ogg|mp4|webm|wasm)$/i.test(file);

function importedStyles(context: PluginContext, entry: string): string[] {
  const seen = new Set<string>();
  const visit = (id: string): string[] => {
    if (seen.has(id)) return [];
    seen.add(id);
    const { importedIds = [], dynamicallyImportedIds = [] } = context.getModuleInfo(id) ?? {};
    return isStyle(id) ? [id] : [...importedIds, ...dynamicallyImportedIds].flatMap(visit);
  };
  return visit(entry);
}

function browserPlugin(inputs: AppInputs, styles: string[], diagnostics: Diagnostic[]): Plugin {
  const { tree } = inputs;
  const resolveImport = createResolver(tree);
  return {
    name: 'agent-bundle:app',
    resolveId(specifier, importer = '') {
      if (specifier === 'agent-bundle/app') return distPath('runtime', 'app.mjs');
      const own = ownPath(tree, importer);
      if (/^agent-bundle(\/|$)/.test(specifier)) {
        const message = `"${specifier}" is for the server. An App imports agent-bundle/app, and only the types of a route.`;
        const place = inputs.place(importer, (path, text) =>
          locateOffset(path, text, Math.max(text.indexOf(specifier), 0)),
        );
        diagnostics.push(diagnostic('AB4770', message, place));
        return { id: specifier, external: true };
      }
      if (/^https?:\/\//.test(specifier)) return { id: specifier, external: true };
      const found = own === undefined ? undefined : resolveImport(own, specifier);
      return found?.kind === 'project' ? found.file : null;
    },
    async load(file) {
      if (!isAbsolute(file)) return null;
      if (isAsset(file))
        return { code: `export default ${JSON.stringify(inputs.dataUrl(file))};`, moduleType: 'js' };
      if (isStyle(file)) return { code: 'export {};', moduleType: 'js' };
      const path = usersPath(tree, file);
      if (path === undefined) {
        inputs.note(file);
        return null;
      }
      const text = inputs.text(file);
      await tryBundling(path, text, { minify: true });
      return text;
    },
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk' && chunk.facadeModuleId)
          styles.push(...importedStyles(this, chunk.facadeModuleId));
    },
  };
}

function messageOf(log: RolldownLog): string {
  if (/\.(s[ac]ss|less|styl|vue|svelte)$/i.test(log.id ?? ''))
    return 'This kind of file needs a compiler of its own. Import the CSS or JavaScript that it writes.';
  const message = bundlerMessage(log);
  if (log.code === 'MISSING_EXPORT' && /\.css"/i.test(message))
    return `${message} A style sheet has no exports: write \`import './name.css'\`.`;
  const specifier = log.code === 'UNRESOLVED_IMPORT' ? /['"](.+?)['"]/.exec(message)?.[1] : undefined;
  if (specifier === undefined) return message;
  if (isBuiltin(specifier)) return `"${specifier}" is part of Node, and an App runs in a browser.`;
  return `Cannot import "${specifier}". ${specifier.startsWith('.') ? 'There is no such file.' : 'Install its package in the project.'}`;
}

/** Only the author's scripts keep a name and a text: a package's path is this machine's, and data may be private. */
function ownMap({ tree }: AppInputs, { names, sources, sourcesContent, mappings }: SourceMap): ScriptMap {
  const own = sources.map((file) => (file && /\.[cm]?[jt]sx?$/i.test(file) && ownPath(tree, file)) || '');
  return {
    names,
    sources: own,
    sourcesContent: own.map((path, index) => (path && sourcesContent[index]) || ''),
    mappings,
  };
}

/** An App's entry and all that it imports, as one module for a browser. */
export async function bundleScript(inputs: AppInputs, { source, server }: CompiledApp): Promise<AppScript> {
  const { root } = inputs.tree;
  const styles: string[] = [];
  const diagnostics: Diagnostic[] = [];
  const report = (code: 'AB4770' | 'AB4771', log: RolldownLog): void => {
    const { id = '' } = log;
    const place = inputs.place(id, (path, text) => placeOf(log, path, text));
    const isInPackage = isAbsolute(id) && !place;
    // A package's warnings are not the author's to mend.
    if (code === 'AB4771' && isInPackage) return;
    const within = isInPackage ? ` It is in ${id.replace(/.*node_modules[\\/]/, '')}.` : '';
    diagnostics.push(diagnostic(code, messageOf(log) + within, place ?? { sourcePath: source }));
  };
  try {
    const { output } = await build({
      cwd: root,
      input: join(root, source),
      platform: 'browser',
      tsconfig: false,
      resolve: { extensions: resolveOptions.extensions, extensionAlias: resolveOptions.extensionAlias },
      transform: {
        jsx: { runtime: 'automatic', importSource: 'react' },
        target: 'es2022',
        define: {
          'process.env.NODE_ENV': '"production"',
          'globalThis.agentBundleAppServer': JSON.stringify(server),
        },
      },
      checks: { pluginTimings: false, ineffectiveDynamicImport: false },
      plugins: [browserPlugin(inputs, styles, diagnostics)],
      onLog: (_level, log) => report(log.code === 'UNRESOLVED_IMPORT' ? 'AB4770' : 'AB4771', log),
      write: false,
      output: {
        codeSplitting: false,
        minify: true,
        sourcemap: 'hidden',
        sourcemapPathTransform: (path, mapPath) => resolve(mapPath, '..', path),
        comments: legalCommentsOnly,
      },
    });
    const { code, map } = output[0];
    return { code, map: map ? ownMap(inputs, map) : undefined, styles, diagnostics };
  } catch (error) {
    for (const log of failureLogs(error))
      if (log instanceof DiagnosticError) diagnostics.push(log.diagnostic);
      else report('AB4770', log);
    return { styles, diagnostics };
  }
}
