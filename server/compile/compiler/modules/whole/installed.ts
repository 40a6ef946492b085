import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { looseText } from '../../../../base/files/text.ts';
import { fields, tryParseJson } from '../../../../base/json.ts';

const nameForm = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*(?=\/|$)/;

/** The package that a bare specifier starts with. */
export function packageNameOf(specifier: string): string | undefined {
  return nameForm.exec(specifier)?.[0];
}

/** The fields of a folder's package.json. It has none if that is absent or broken. */
export function packageFields(folder: string): Record<string, unknown> {
  const path = join(folder, 'package.json');
  return fields(existsSync(path) ? tryParseJson(looseText(readFileSync(path))) : undefined);
}

/** A field that is a string or a list of them. */
export const stringsOf = (value: unknown): string[] =>
  [value].flat().filter((each) => typeof each === 'string');

/** The real folder of the package that Node finds under this name from a folder. */
export function findPackage(name: string, from: string): string | undefined {
  if (packageNameOf(name) !== name) return undefined;
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return realpathSync.native(folder);
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

export interface Dependency {
  readonly name: string;
  /** Its package is ready for it to be absent. */
  readonly isOptional: boolean;
  readonly isPeer: boolean;
  /** Undefined when it is not installed. */
  readonly folder: string | undefined;
}

export interface InstalledPackage {
  readonly folder: string;
  readonly manifest: Record<string, unknown>;
  readonly dependencies: readonly Dependency[];
}

export function readInstalled(folder: string): InstalledPackage {
  const manifest = packageFields(folder);
  const namesIn = (key: string): string[] => Object.keys(fields(manifest[key]));
  const required = [...namesIn('dependencies'), ...stringsOf(manifest.bundleDependencies)];
  const [optional, peers] = [namesIn('optionalDependencies'), namesIn('peerDependencies')];
  const dependencies = [...new Set([...required, ...optional, ...peers])].sort().map((name) => ({
    name,
    isOptional: required.includes(name)
      ? optional.includes(name)
      : !peers.includes(name) || fields(fields(manifest.peerDependenciesMeta)[name]).optional === true,
    isPeer: peers.includes(name),
    folder: findPackage(name, folder),
  }));
  return { folder, manifest, dependencies };
}
