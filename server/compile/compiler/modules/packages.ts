import { readFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import type { OutputChunk, Plugin, RolldownLog } from 'rolldown';
import type { Diagnostic } from '../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { Location } from '../../../base/diagnostics/location.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { noticesOf } from '../notices.ts';
import { isOfWorkspace, ownPath, usersPath, watchedStamp } from '../source/ownership.ts';
import { bundlerMessage, failureLogs, jsxOptions, legalCommentsOnly, nodeTarget } from './bundler.ts';
import { frameworkImports } from './framework.ts';
import { type PackageNeed, packageNeeds } from './needed-files.ts';
import { tryBundling } from './parser-process.ts';
import { resolveOptions } from './resolve.ts';

interface PackageRequest {
  readonly name: string;
  readonly file: string;
  readonly names: Set<string>;
  /** The first import of it, to show with a problem. */
  readonly place: () => Location;
}

/** What the project's modules import from npm packages, CommonJS files and folders outside the project. */
export class PackageRequests {
  readonly #byFile = new Map<string, PackageRequest>();

  /** Returns the artifact path that will serve the import. */
  add(specifier: string, file: string, names: readonly string[], place: () => Location): string {
    const request = this.#byFile.get(file) ?? { name: this.#name(specifier), file, names: new Set(), place };
    this.#byFile.set(file, request);
    for (const name of names) request.names.add(name);
    return `packages/${request.name}.mjs`;
  }

  list(): PackageRequest[] {
    return [...this.#byFile.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  #name(specifier: string): string {
    const written = specifier.startsWith('.') || isAbsolute(specifier) ? basename(specifier) : specifier;
    const words = written.toLowerCase().match(/[a-z0-9]+/g);
    const slug = words?.join('-') ?? 'package';
    const taken = new Set(this.list().map(({ name }) => name));
    let name = slug;
    for (let count = 2; taken.has(name); count++) name = `${slug}-${count}`;
    return name;
  }
}

interface PackageBundle {
  readonly files: readonly EmittedFile[];
  /** The framework chunks that the packages import. */
  readonly framework: ReadonlySet<string>;
  readonly diagnostics: readonly Diagnostic[];
  readonly needs: readonly PackageNeed[];
}

const entryPrefix = '\0package:';

function entryCode({ file, names }: PackageRequest): string {
  const from = JSON.stringify(file);
  const listed = [...names].filter((name) => name !== '*').sort();
  const quoted = listed.map((name) => JSON.stringify(name)).join(', ');
  if (!names.has('*')) return `import ${from};\nexport { ${quoted} } from ${from};`;
  // `export *` leaves out the default, which a namespace import may still reach for.
  const rest = names.has('default')
    ? ''
    : `import * as all from ${from};\nexport default Reflect.get(all, 'default');`;
  return `export * from ${from};\nexport { ${quoted} } from ${from};\n${rest}`;
}

/** Bundles packages apart from the author's modules, so that an ordinary edit does not bundle them again. */
export class PackageBundler {
  #last: { key: string; stamps: Map<string, string | undefined>; bundle: PackageBundle } | undefined;

  async bundle(tree: SourceTree, requests: PackageRequests): Promise<PackageBundle> {
    const entries = new Map(requests.list().map((request) => [request.name, request]));
    if (entries.size === 0) return { files: [], framework: new Set(), diagnostics: [], needs: [] };
    const key = JSON.stringify([...entries].map(([name, request]) => [name, entryCode(request)]));
    const unchanged = ([file, stamp]: [string, string | undefined]): boolean =>
      stamp !== undefined && stamp === watchedStamp(tree, file);
    if (this.#last?.key === key && [...this.#last.stamps].every(unchanged)) return this.#last.bundle;

    const stamps = new Map<string, string | undefined>();
    const bundle = await bundleEntries(tree, entries, (file) => stamps.set(file, watchedStamp(tree, file)));
    this.#last = bundle.files.length > 0 ? { key, stamps, bundle } : undefined;
    return bundle;
  }
}

async function bundleEntries(
  tree: SourceTree,
  entries: ReadonlyMap<string, PackageRequest>,
  beforeRead: (file: string) => void,
): Promise<PackageBundle> {
  const { build } = await import('rolldown');
  const framework = new Set<string>();
  const diagnostics: Diagnostic[] = [];
  const describe = (log: RolldownLog, severity: Diagnostic['severity']): Diagnostic => {
    if (log instanceof DiagnosticError) return log.diagnostic;
    const request = entries.get(log.id?.split('package:')[1] ?? '');
    const message = bundlerMessage(log).replaceAll(/"[^"]*node_modules\//g, '"');
    return diagnostic('AB4702', message, { severity, ...request?.place() });
  };
  const plugin: Plugin = {
    name: 'agent-bundle:packages',
    resolveId: {
      filter: { id: /^(\0package:|agent-bundle\/|react(\/|$))/ },
      handler(id) {
        if (id.startsWith(entryPrefix)) return id;
        const chunk = frameworkImports.get(id);
        if (chunk) framework.add(chunk);
        return chunk ? { id: `../${chunk}`, external: true } : null;
      },
    },
    async load(id) {
      if (isAbsolute(id)) beforeRead(id);
      const path = usersPath(tree, id);
      if (path !== undefined) await tryBundling(path, readFileSync(id, 'utf8'));
      const request = id.startsWith(entryPrefix) ? entries.get(id.slice(entryPrefix.length)) : undefined;
      return request ? entryCode(request) : null;
    },
  };
  try {
    const { output } = await build({
      cwd: tree.root,
      input: Object.fromEntries([...entries.keys()].map((name) => [name, entryPrefix + name])),
      platform: 'node',
      tsconfig: false,
      resolve: { ...resolveOptions, conditionNames: ['react-server', 'node', 'default'] },
      makeAbsoluteExternalsRelative: false,
      transform: {
        jsx: jsxOptions,
        target: nodeTarget,
        define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
      },
      plugins: [plugin],
      onLog: (_level, log) => {
        if (log.code === 'UNRESOLVED_IMPORT') diagnostics.push(describe(log, 'warning'));
      },
      write: false,
      output: {
        entryFileNames: '[name].mjs',
        chunkFileNames: 'shared.[hash].mjs',
        comments: legalCommentsOnly,
        // Names stay, because some packages depend on them and stacks are read by people.
        minify: { compress: false, mangle: false },
      },
    });
    const chunks = output.filter((chunk) => chunk.type === 'chunk');
    const kept = chunks.flatMap(({ modules }) => Object.entries(modules)).filter(([id]) => isAbsolute(id));
    const needs = packageNeeds(
      new Map(kept.map(([id, { code }]) => [id, code ?? ''])),
      new Map([...entries.values()].map(({ file, place }) => [file, place])),
    );
    return { files: chunks.map((chunk) => emitChunk(tree, chunk)), framework, diagnostics, needs };
  } catch (error) {
    const errors = failureLogs(error).map((log) => describe(log, 'error'));
    return { files: [], framework, diagnostics: errors, needs: [] };
  }
}

function emitChunk(tree: SourceTree, { fileName, code, moduleIds }: OutputChunk): EmittedFile {
  const own = moduleIds.flatMap((id) => ownPath(tree, id) ?? []);
  const file = emitText(`packages/${fileName}`, code, ['package.json', ...own], 'bundle');
  const outsideInputs = moduleIds.filter((id) => isOfWorkspace(tree, id));
  return { ...file, notices: noticesOf(moduleIds), outsideInputs };
}
