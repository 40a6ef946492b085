import { join } from 'node:path';
import { ResolverFactory } from 'rolldown/experimental';
import type { Config, Systems } from '../../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../../base/diagnostics/diagnostic.ts';
import type { Problems } from '../../../../base/diagnostics/problems.ts';
import { relativeInside } from '../../../../base/files/containment.ts';
import { sha256 } from '../../../../base/files/digest.ts';
import { locateKey } from '../../../../base/source/json.ts';
import type { SourceTree } from '../../../../base/source/source-tree.ts';
import { type EmittedFile, emitText } from '../../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../../plugin/layout/project-root.ts';
import { frameworkImports } from '../framework.ts';
import type { PackageFiles } from './files.ts';
import { findPackage, packageNameOf } from './installed.ts';
import { PackageLayout, type PlacedPackage } from './layout.ts';
import { systemsOf } from './systems.ts';

/** The deepest rule wins, so this keeps them in a repository that ignores `node_modules`, `dist` or `*.node`. */
const gitIgnore = emitText(
  'packages/.gitignore',
  '# The plugin needs every file here, whatever the repository ignores.\n!*\n',
  [configPath],
);

/** An import of a package that ships whole. */
export interface WholeImport {
  readonly name: string;
  /** The real paths of the package, and of the file in it. */
  readonly folder: string;
  readonly file: string;
}

export interface Shipped {
  readonly files: readonly EmittedFile[];
  /** Changes with any of the files. */
  readonly digest: string;
  readonly systems?: Systems;
}

/** The packages that one build ships whole: those that the config names, and all that they depend on. */
export class Shipment {
  readonly #tree: SourceTree;
  readonly #config: Pick<Config, 'packages' | 'allow'>;
  readonly #problems: Problems;
  readonly #layout = new PackageLayout();
  readonly #resolvers = new Map<string, ResolverFactory>();
  /** With their peers, since a package and its user must have one instance of those. */
  readonly #shared: PlacedPackage[];
  readonly #named: readonly string[];

  constructor(tree: SourceTree, config: Pick<Config, 'packages' | 'allow'>, problems: Problems) {
    this.#tree = tree;
    this.#config = config;
    this.#problems = problems;
    this.#named = [...new Set(config.packages)].filter((name) => !isOurs(name)).sort();
    this.add(
      this.#named.flatMap((name) => {
        const folder = findPackage(name, tree.root);
        return folder ? { name, folder } : [];
      }),
    );
    const { packages } = this.#layout;
    const peers = packages.flatMap(({ dependencies }) => dependencies.filter(({ isPeer }) => isPeer));
    this.#shared = packages.filter(
      ({ name, folder }) => this.#named.includes(name) || peers.some((peer) => peer.folder === folder),
    );
  }

  /** The packages whose imports are not bundled. */
  get names(): string[] {
    return [...new Set([...this.#named, ...this.#shared.map(({ name }) => name)])];
  }

  /** Ships copies that only a bundled package can find, as pnpm and nested versions have it. */
  add(packages: readonly Pick<WholeImport, 'name' | 'folder'>[]): void {
    this.#problems.attempt(() => this.#layout.add(packages));
  }

  /** The file that a specifier names in the folder `from`, by Node's own rules, if that ships whole. */
  locate(specifier: string, from: string, condition: 'import' | 'require'): WholeImport | undefined {
    const name = packageNameOf(specifier);
    const folder = name && this.names.includes(name) ? findPackage(name, from) : undefined;
    if (!name || !folder) return undefined;
    if (!this.#named.includes(name) && !this.#shared.some((each) => each.folder === folder)) return undefined;
    const resolver =
      this.#resolvers.get(condition) ??
      new ResolverFactory({ conditionNames: ['node', 'node-addons', condition, 'default'] });
    this.#resolvers.set(condition, resolver);
    const { path: file = '', error = '' } = resolver.sync(from, specifier);
    if (!file || relativeInside(folder, file) === undefined) throw unloadable(name, specifier, error);
    return { name, folder, file };
  }

  /** The same for an import, which takes only code. */
  find(specifier: string, from: string, condition: 'import' | 'require'): WholeImport | undefined {
    const found = this.locate(specifier, from, condition);
    if (found && !/\.([cm]?js|json|node)$/.test(found.file))
      throw unloadable(found.name, specifier, 'It is not JavaScript.');
    return found;
  }

  /** The same for a file that an alias or a path has led to. */
  holding(file: string): WholeImport | undefined {
    const owner = this.#shared.find(({ folder }) =>
      /^(?!node_modules\/).+\.([cm]?js|json|node)$/.test(relativeInside(folder, file) ?? ''),
    );
    return owner && { name: owner.name, folder: owner.folder, file };
  }

  /** The file's path from `packages/`. Undefined until its package has been added. */
  pathOf({ folder, file }: WholeImport): string | undefined {
    const placed = this.#layout.placeOf(folder);
    return placed && `./${placed.path.slice('packages/'.length)}/${relativeInside(folder, file)}`;
  }

  /** Reads the packages, once all `imports` of them are known. */
  close(reader: PackageFiles, imports: readonly WholeImport[]): Shipped {
    const [tree, problems, { packages }] = [this.#tree, this.#problems, this.#layout];
    const isRoot = ({ name }: PlacedPackage): boolean => this.#named.includes(name);
    this.#reportMissing();
    if (packages.length === 0) return { files: [], digest: '' };
    const options = { tree, problems, allowedFiles: this.#config.allow?.ignoredFiles ?? [] };
    const filesOf = new Map(packages.map((placed) => [placed, reader.read(placed, options)]));
    const files = [...filesOf.values()].flat();
    for (const imported of imports) {
      const path = join('packages', this.pathOf(imported) ?? '').replaceAll('\\', '/');
      if (files.some((file) => file.path === path)) continue;
      const message = `${relativeInside(imported.folder, imported.file)} of ${imported.name} is imported, but it is ignored, owner-only or not published.`;
      problems.add(diagnostic('AB4014', message, { sourcePath: 'package.json' }));
    }
    return {
      files: [gitIgnore, ...files],
      digest: sha256(files.map((file) => file.path + file.sha256).join()),
      systems: problems.attempt(() => systemsOf(packages.filter(isRoot), filesOf)),
    };
  }

  #reportMissing(): void {
    const { packages } = this.#layout;
    for (const [index, name] of (this.#config.packages ?? []).entries()) {
      if (!isOurs(name) && packages.some((placed) => placed.name === name)) continue;
      const place = locateKey(this.#tree.text(configPath), `/packages/${index}`);
      const meant = packageNameOf(name);
      const [fault, recovery] = isOurs(name)
        ? ['ships with every plugin', 'Take it out of `packages`.']
        : meant === name
          ? ['the project has not installed', `Run \`npm install ${name}\`, or take it out of \`packages\`.`]
          : ['is not the name of a package', `Give the name alone${meant ? `: "${meant}"` : ''}.`];
      const message = `\`packages\` names "${name}", which ${fault}.`;
      this.#problems.add(diagnostic('AB4705', message, { ...place, recovery }));
    }
    for (const user of packages) {
      // Some package managers leave a peer to the project, which may never reach the code that needs it.
      for (const { name } of user.dependencies.filter(
        (each) => !each.folder && !each.isOptional && !each.isPeer,
      )) {
        const message = `${user.name} depends on ${name}, which is not installed.`;
        this.#problems.add(diagnostic('AB4706', message, { sourcePath: 'package.json' }));
      }
    }
  }
}

const unloadable = (name: string, specifier: string, why: string): DiagnosticError =>
  new DiagnosticError('AB4702', `${name} ships whole, and Node cannot load "${specifier}". ${why}`, {
    recovery:
      'Name a file that the package exports, in JavaScript for an import. Build a package of your own first.',
  });

const isOurs = (name: string): boolean => name === 'agent-bundle' || frameworkImports.has(name);
