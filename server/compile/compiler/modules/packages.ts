import { readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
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
import { asUrl, facadeCode } from './whole/facade.ts';
import type { Shipment, WholeImport } from './whole/shipment.ts';

interface PackageRequest {
  readonly name: string;
  readonly file: string;
  readonly names: Set<string>;
  /** The first import of it, to show with a problem. */
  readonly place: () => Location;
  readonly whole?: WholeImport;
}

/** What the project's modules import from npm packages, CommonJS files and folders outside the project. */
export class PackageRequests {
  readonly #byFile = new Map<string, PackageRequest>();

  /** Returns the artifact path that will serve the import. */
  add(
    specifier: string,
    file: string,
    names: readonly string[],
    place: () => Location,
    whole?: WholeImport,
  ): string {
    const request = this.#byFile.get(file) ?? {
      // The ending keeps a warm process from taking a whole `zod` for the bundled one, which it may load ahead.
      name: this.#name(specifier, whole ? '.whole' : ''),
      file,
      names: new Set(),
      place,
      whole,
    };
    this.#byFile.set(file, request);
    for (const name of names) request.names.add(name);
    return `packages/${request.name}.mjs`;
  }

  list(): PackageRequest[] {
    return [...this.#byFile.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The module for each import of a package that ships whole. */
  facades(shipment: Shipment): EmittedFile[] {
    return this.list().flatMap(({ name, file, names, whole }) => {
      const path = whole && shipment.pathOf(whole);
      return path ? emitText(`packages/${name}.mjs`, facadeCode(file, path, names), ['package.json']) : [];
    });
  }

  #name(specifier: string, ending: string): string {
    const written = specifier.startsWith('.') || isAbsolute(specifier) ? basename(specifier) : specifier;
    const words = written.toLowerCase().match(/[a-z0-9]+/g);
    const slug = words?.join('-') ?? 'package';
    const taken = new Set(this.list().map(({ name }) => name));
    let name = slug + ending;
    for (let count = 2; taken.has(name); count++) name = `${slug}-${count}${ending}`;
    return name;
  }
}

interface PackageBundle {
  readonly files: readonly EmittedFile[];
  /** The framework chunks that the packages import. */
  readonly framework: ReadonlySet<string>;
  readonly diagnostics: readonly Diagnostic[];
  readonly needs: readonly PackageNeed[];
  /** What they import of whole packages, each with the path that was written for it. */
  readonly whole: readonly (WholeImport & { readonly path: string | undefined })[];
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

  async bundle(tree: SourceTree, requests: PackageRequests, shipment: Shipment): Promise<PackageBundle> {
    const entries = new Map(
      requests.list().flatMap((request) => (request.whole ? [] : [[request.name, request]])),
    );
    if (entries.size === 0) return { files: [], framework: new Set(), diagnostics: [], needs: [], whole: [] };
    const key = JSON.stringify([
      shipment.names,
      [...entries].map(([name, request]) => [name, entryCode(request)]),
    ]);
    const unchanged = ([file, stamp]: [string, string | undefined]): boolean =>
      stamp !== undefined && stamp === watchedStamp(tree, file);
    /** Ships the whole packages that a bundle imports, and says whether it names them where they are. */
    const ship = ({ whole }: PackageBundle): boolean => {
      shipment.add(whole);
      return whole.every((imported) => imported.path === shipment.pathOf(imported));
    };
    if (this.#last?.key === key && [...this.#last.stamps].every(unchanged) && ship(this.#last.bundle))
      return this.#last.bundle;

    const stamps = new Map<string, string | undefined>();
    const run = (): Promise<PackageBundle> =>
      bundleEntries(tree, entries, shipment, (file) => stamps.set(file, watchedStamp(tree, file)));
    // The bundler meets imports in no fixed order, so a package that only it finds gets its place afterwards.
    const first = await run();
    const bundle = ship(first) ? first : await run();
    this.#last = bundle.files.length > 0 ? { key, stamps, bundle } : undefined;
    return bundle;
  }
}

async function bundleEntries(
  tree: SourceTree,
  entries: ReadonlyMap<string, PackageRequest>,
  shipment: Shipment,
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
  const whole: PackageBundle['whole'][number][] = [];
  const wholePlugin: Plugin = {
    name: 'agent-bundle:whole',
    resolveId: {
      filter: { id: new RegExp(`^(${shipment.names.map(escapeRegExp).join('|')})(/|$)`) },
      handler(id, importer = '', { kind }) {
        const isRequired = kind === 'require-call';
        const imported = shipment.find(id, dirname(importer), isRequired ? 'require' : 'import');
        if (!imported) return null;
        beforeRead(imported.file);
        const path = shipment.pathOf(imported);
        whole.push({ ...imported, path });
        return { id: path === undefined ? id : isRequired ? path : asUrl(path), external: true };
      },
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
      plugins: [plugin, shipment.names.length > 0 && wholePlugin],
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
    whole.sort((a, b) => (a.file < b.file ? -1 : 1));
    return { files: chunks.map((chunk) => emitChunk(tree, chunk)), framework, diagnostics, needs, whole };
  } catch (error) {
    const errors = failureLogs(error).map((log) => describe(log, 'error'));
    return { files: [], framework, diagnostics: errors, needs: [], whole };
  }
}

function emitChunk(tree: SourceTree, { fileName, code, moduleIds }: OutputChunk): EmittedFile {
  const own = moduleIds.flatMap((id) => ownPath(tree, id) ?? []);
  const file = emitText(`packages/${fileName}`, code, ['package.json', ...own], 'bundle');
  const outsideInputs = moduleIds.filter((id) => isOfWorkspace(tree, id));
  return { ...file, notices: noticesOf(moduleIds), outsideInputs };
}
