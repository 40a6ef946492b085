import { isBuiltin } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config, Systems } from '../../../../generated/types.ts';
import { diagnostic, failureDiagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { type Location, locateOffset } from '../../../base/diagnostics/location.ts';
import type { Problems } from '../../../base/diagnostics/problems.ts';
import { locateInModule } from '../../../base/diagnostics/stack.ts';
import { BuildMemo } from '../../../base/source/memo.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { frameworkFiles } from './framework.ts';
import { type ModuleImport, rewriteImports, specifierBetween } from './imports.ts';
import type { NeededFile, PackageNeed } from './needed-files.ts';
import { PackageBundler, PackageRequests } from './packages.ts';
import { createResolver } from './resolve.ts';
import { canTranspile, type Transpiled, transpile } from './transpile.ts';
import { PackageFiles } from './whole/files.ts';
import { packageNameOf } from './whole/installed.ts';
import { Shipment, type WholeImport } from './whole/shipment.ts';

/** Where a source file's code stands in the artifact. */
export function modulePath(source: string): string {
  return `modules/${source}.mjs`;
}

export interface GraphEntries {
  readonly sources: readonly string[];
  /** Framework chunks to emit although no source imports them. */
  readonly chunks?: readonly string[];
  /** Says which packages ship whole. */
  readonly config?: Pick<Config, 'packages' | 'allow'>;
  /** Where a source's code stands. The default is `modulePath`. */
  readonly pathOf?: (source: string) => string;
}

export interface LinkedModules {
  readonly files: readonly EmittedFile[];
  readonly systems?: Systems;
  /** What the packages, and each source, look for beside themselves as they run. */
  readonly needs: {
    readonly packages: readonly PackageNeed[];
    readonly sources: ReadonlyMap<string, readonly NeededFile[]>;
  };
  /** A source's module, and all that it imports, however deep. It stops at packages and the framework. */
  reached(source: string): EmittedFile[];
  /** Whether this is an author's module that would do the same inside another file. */
  isMovable(file: EmittedFile): boolean;
  /** Changes with anything that the source imports, however deep. Undefined when some of that is broken. */
  fingerprint(source: string): string | undefined;
}

interface LinkedModule {
  readonly file: EmittedFile;
  readonly imports: readonly string[];
  readonly isMovable: boolean;
}

/** The artifact path that serves an import: undefined to leave the import as it is, null when it is broken. */
type ImportTarget = string | undefined | null;

interface Build {
  readonly tree: SourceTree;
  readonly problems: Problems;
  readonly resolve: ReturnType<typeof createResolver>;
  readonly packages: PackageRequests;
  readonly shipment: Shipment;
  readonly located: WholeImport[];
  /** The packages that the plugin works without. */
  readonly allowed: readonly string[];
  readonly pathOf: (source: string) => string;
  readonly framework: Set<string>;
  readonly sources: Set<string>;
  readonly needed: Map<string, readonly NeededFile[]>;
}

/**
 * Emits each source file as one ES module, instead of bundling them. An edit then costs one file, and
 * routes that share a module share one instance of it.
 */
export class ModuleGraph {
  readonly #transpiled = new BuildMemo<Transpiled>();
  readonly #emitted = new BuildMemo<EmittedFile>();
  readonly #bundler = new PackageBundler();
  readonly #wholeFiles = new PackageFiles();
  readonly #staysInProject: boolean;

  /** With `staysInProject`, `import.meta` names the source file, as a config expects. */
  constructor({ staysInProject = false } = {}) {
    this.#staysInProject = staysInProject;
  }

  async link(tree: SourceTree, entries: GraphEntries, problems: Problems): Promise<LinkedModules> {
    const build: Build = {
      tree,
      problems,
      resolve: createResolver(tree),
      packages: new PackageRequests(),
      shipment: new Shipment(tree, entries.config ?? {}, problems),
      located: [],
      allowed: entries.config?.allow?.packages ?? [],
      pathOf: entries.pathOf ?? modulePath,
      framework: new Set(entries.chunks),
      sources: new Set(entries.sources),
      needed: new Map(),
    };
    const links = new Map<string, LinkedModule>();
    for (const source of build.sources) {
      const linked = await this.#linkModule(build, source);
      if (linked) links.set(linked.file.path, linked);
    }
    const bundle = await this.#bundler.bundle(tree, build.packages, build.shipment);
    problems.add(...bundle.diagnostics);
    const imported = build.packages.list().flatMap(({ whole }) => whole ?? []);
    const whole = build.shipment.close(this.#wholeFiles, [...imported, ...build.located, ...bundle.whole]);
    const shared = [
      ...bundle.files,
      ...build.packages.facades(build.shipment),
      ...frameworkFiles([...build.framework, ...bundle.framework]),
    ];
    const own = [...links.values()].map(({ file }) => file);
    const files = new Map([...own, ...shared].map((file) => [file.path, file]));

    const reachedPaths = (source: string): string[] => {
      const paths = new Set([build.pathOf(source)]);
      for (const path of paths) for (const imported of links.get(path)?.imports ?? []) paths.add(imported);
      return [...paths];
    };
    return {
      files: [...files.values(), ...whole.files],
      systems: whole.systems,
      needs: { packages: bundle.needs, sources: build.needed },
      reached: (source) => reachedPaths(source).flatMap((path) => files.get(path) ?? []),
      isMovable: ({ path }) => links.get(path)?.isMovable === true,
      fingerprint(source) {
        const digests = reachedPaths(source).map((path) => files.get(path)?.sha256);
        return digests.includes(undefined) ? undefined : source + digests.join('') + whole.digest;
      },
    };
  }

  sweep(): void {
    this.#transpiled.sweep();
    this.#emitted.sweep();
    this.#wholeFiles.sweep();
  }

  /** Undefined when the source is broken, which has then been reported. */
  async #transpile({ tree, problems }: Build, source: string): Promise<Transpiled | undefined> {
    const file = problems.attempt(() => tree.text(source));
    if (!file) return undefined;
    const key = `${source} ${file.sha256}`;
    const define = this.#staysInProject ? importMeta(join(tree.root, source)) : undefined;
    try {
      return this.#transpiled.get(key) ?? this.#transpiled.set(key, await transpile(file, define));
    } catch (error) {
      problems.add(failureDiagnostic(error));
      return undefined;
    }
  }

  async #linkModule(build: Build, source: string): Promise<LinkedModule | undefined> {
    const transpiled = await this.#transpile(build, source);
    if (!transpiled) return undefined;
    const { code, imports, isMovable, needed } = transpiled;
    if (needed.length > 0) build.needed.set(source, needed);
    const targets: ImportTarget[] = [];
    // In order, since packages whose names clash are numbered as they are met.
    for (const imported of imports) targets.push(await this.#target(build, source, code, imported));
    if (targets.includes(null)) return undefined;
    const path = build.pathOf(source);
    // The compiler runs no script of a skill, so nothing else would show this.
    if (transpiled.needsCommonJs && path !== modulePath(source))
      build.problems.add(diagnostic('AB4709', `${source} is written as CommonJS.`, { sourcePath: source }));
    const linkedKey = `${path} ${source} ${build.tree.text(source).sha256} ${targets.join('\0')}`;
    let file = this.#emitted.get(linkedKey);
    if (!file) {
      const specifiers = targets.map((target) => (target ? specifierBetween(path, target) : undefined));
      const linked = rewriteImports(code, imports, specifiers);
      // A skill may run its script by name. The `#!` line was written for TypeScript.
      const executable = path !== modulePath(source) && linked.startsWith('#!');
      const text = executable ? linked.replace(/.*/, '#!/usr/bin/env node') : linked;
      file = { ...emitText(path, text, [source], 'bundle'), executable };
      this.#emitted.set(linkedKey, file);
    }
    const loaded = targets.flatMap((target, index) => (target && !imports[index]?.isLocated ? target : []));
    return { file, imports: loaded, isMovable };
  }

  async #target(build: Build, source: string, code: string, imported: ModuleImport): Promise<ImportTarget> {
    const { specifier, names, start } = imported;
    const place = (): Location => {
      const { line = 1, column = 1 } = locateOffset(source, code, start);
      return locateInModule(code, line, column) ?? { sourcePath: source };
    };
    if (specifier === undefined) {
      build.problems.add(diagnostic('AB4703', 'The path of this import() is computed.', place()));
      return undefined;
    }
    if (imported.isLocated) return this.#staysInProject ? undefined : locate(build, source, specifier, place);
    const resolution = build.resolve(source, specifier);
    if (resolution.kind !== 'builtin' && resolution.kind !== 'framework') {
      const { shipment, tree } = build;
      try {
        const whole =
          shipment.find(specifier, dirname(join(tree.root, source)), 'import') ??
          (resolution.kind === 'missing' ? undefined : shipment.holding(resolution.file));
        if (whole) {
          shipment.add([whole]);
          return build.packages.add(specifier, whole.file, names, place, whole);
        }
      } catch (error) {
        build.problems.add({ ...failureDiagnostic(error), ...place() });
        return null;
      }
    }
    switch (resolution.kind) {
      case 'builtin':
        return undefined;
      case 'missing':
        build.problems.add(
          diagnostic('AB4701', `Cannot import "${specifier}". ${resolution.reason}`, place()),
        );
        return null;
      case 'framework':
        build.framework.add(resolution.path);
        return resolution.path;
      case 'package':
        return build.packages.add(specifier, resolution.file, names, place);
      case 'project':
        if (!canTranspile(resolution.source) || (await this.#isCommonJs(build, resolution.source))) {
          return build.packages.add(specifier, resolution.file, names, place);
        }
        build.sources.add(resolution.source);
        return build.pathOf(resolution.source);
    }
  }

  async #isCommonJs(build: Build, source: string): Promise<boolean> {
    return source.endsWith('.js') && (await this.#transpile(build, source))?.commonJs === true;
  }
}

/** The file that `import.meta.resolve` is asked for. Of the packages, only a whole one still has its files. */
function locate(build: Build, source: string, specifier: string, place: () => Location): ImportTarget {
  const { shipment, tree, problems, located, allowed } = build;
  const name = packageNameOf(specifier);
  if (!name || isBuiltin(specifier)) return undefined;
  try {
    const whole = shipment.locate(specifier, dirname(join(tree.root, source)), 'import');
    if (whole) {
      shipment.add([whole]);
      located.push(whole);
      return posix.join('packages', shipment.pathOf(whole) ?? '');
    }
    const message = `${source} asks where ${specifier} is, and the built plugin has no such file.`;
    if (!allowed.includes(name)) problems.add(diagnostic('AB4704', message, place()));
    return undefined;
  } catch (error) {
    problems.add({ ...failureDiagnostic(error), ...place() });
    return null;
  }
}

function importMeta(file: string): Record<string, string> {
  return {
    'import.meta.url': JSON.stringify(pathToFileURL(file).href),
    'import.meta.filename': JSON.stringify(file),
    'import.meta.dirname': JSON.stringify(dirname(file)),
  };
}
