import { DiagnosticError } from '../../../../base/diagnostics/diagnostic.ts';
import { type InstalledPackage, readInstalled } from './installed.ts';

/** Beside the bundled packages, so that a `require` which the bundler could not follow finds them too. */
export const wholeFolder = 'packages/node_modules';

export interface PlacedPackage extends InstalledPackage {
  readonly name: string;
  /** Its folder in the artifact. */
  readonly path: string;
  /** The package whose `node_modules` holds it. */
  readonly parent?: PlacedPackage;
}

/**
 * Lays packages out without links, so that each finds the very dependencies that it has in the project.
 * As with npm, one stands at the top unless another of its name is in the way.
 */
export class PackageLayout {
  readonly #byPath = new Map<string, PlacedPackage>();
  readonly #pending: PlacedPackage[] = [];
  #spares = 0;

  get packages(): PlacedPackage[] {
    return [...this.#byPath.values()];
  }

  /** The first place of the package in this real folder. */
  placeOf(folder: string): PlacedPackage | undefined {
    return this.packages.find((placed) => placed.folder === folder);
  }

  /** Adds packages and all that they depend on. What has a place keeps it. */
  add(roots: Iterable<{ readonly name: string; readonly folder: string }>): void {
    for (const { name, folder } of roots) {
      if (this.placeOf(folder)) continue;
      const top = `${wholeFolder}/${name}`;
      // Bundled code imports a second version by its path, so that needs no name that Node looks up.
      const path = this.#byPath.has(top) ? `packages/${++this.#spares}/node_modules/${name}` : top;
      this.#place(name, folder, path);
    }
    // Breadth first: a package's own `node_modules` is complete before any package in it looks there.
    for (const user of this.#pending) {
      for (const { name, folder } of user.dependencies) {
        if (folder === undefined) continue;
        const seen = this.#lookUp(name, user);
        if (!seen) this.#place(name, folder, `${wholeFolder}/${name}`);
        else if (seen.folder !== folder) this.#place(name, folder, `${user.path}/node_modules/${name}`, user);
      }
    }
    this.#pending.length = 0;
  }

  #lookUp(name: string, from: PlacedPackage | undefined): PlacedPackage | undefined {
    if (!from) return this.#byPath.get(`${wholeFolder}/${name}`);
    const own = this.#byPath.get(`${from.path}/node_modules/${name}`);
    return own ?? (from.name === name ? from : this.#lookUp(name, from.parent));
  }

  #place(name: string, folder: string, path: string, parent?: PlacedPackage): void {
    let repeats = 0;
    for (let outer = parent; outer; outer = outer.parent) if (outer.folder === folder) repeats++;
    if (repeats > 1) {
      const message = `Versions of ${name} depend on each other in a loop, which only links can lay out.`;
      const recovery = `Install one version of ${name}, as with \`overrides\` in package.json.`;
      throw new DiagnosticError('AB4706', message, { sourcePath: 'package.json', recovery });
    }
    const placed = { ...readInstalled(folder), name, path, parent };
    this.#byPath.set(path, placed);
    this.#pending.push(placed);
  }
}
