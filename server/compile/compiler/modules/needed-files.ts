import { existsSync, readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';
import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { type Location, locateOffset } from '../../../base/diagnostics/location.ts';
import { isFolder } from '../../../base/files/tree.ts';
import { fields } from '../../../base/json.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';
import { packageFields } from './whole/installed.ts';

/** A file that code looks for beside itself as it runs. A bundler cannot see that, so the file does not ship. */
export interface NeededFile {
  /** As the code writes it, from the code's own folder. */
  readonly written: string;
  readonly offset: number;
  /** It is asked of `require`, which throws without it. */
  readonly isRequired: boolean;
}

const ownFolder = String.raw`resolve\(__dirname\)|fileURLToPath\(new URL\(["']\.\/?["'],\s*import\.meta\.url\)\)|\b__dirname\b|import\.meta\.dirname|dirname\((?:[\w$.]+\()?(?:import\.meta\.(?:url|filename)|__filename)\)?\)`;
const literal = String.raw`(?:"[^"\\\n]*"|'[^'\\\n]*'|\`[^\`$\\\n]*\`)`;

/** A quick test, so that most code needs no search. */
const mayNeedFiles =
  /__dirname|__filename|import\.meta\.|require(\(\)\))?\.resolve|\(["'`]\.[\w./-]*\/(["'`]\s*\+|\$\{)/;

const unquote = (list: string): string =>
  [...list.matchAll(new RegExp(literal, 'g'))].map(([text]) => text.slice(1, -1)).join('/');

/** A pattern for `value`, or for a variable that the code sets to it. */
function orItsName(code: string, value: string): string {
  const assigned = new RegExp(
    String.raw`\b([\w$]{1,64}) ?= ?(?:[^;\n]{0,200}[?:|] )?(?:[\w$]+\.)*(?:${value})[;,\n]`,
    'g',
  );
  const names = [...code.matchAll(assigned)].map(
    ([, name = '']) => String.raw`(?<![\w$.])${name.replaceAll('$', '\\$')}`,
  );
  return `(?:${[value, ...names].join('|')})`;
}

/** Whether this offset is in a comment or a string, as far as its own line tells. */
function isProse(code: string, offset: number): boolean {
  const before = code.slice(code.lastIndexOf('\n', offset) + 1, offset).slice(-500);
  return /^\s*\*|\/\/|["']/.test(before.replace(new RegExp(literal, 'g'), ''));
}

/** The paths that a module builds from its own place, and what it asks of a `require` that it has made itself. */
export function neededFiles(code: string): NeededFile[] {
  if (!mayNeedFiles.test(code)) return [];
  const folder = orItsName(code, ownFolder);
  const forms = [
    String.raw`URL\(\s*(${literal}|\`[^\`$\\\n]*/\$)[^,\n]{0,200},\s*import\.meta\.url`,
    String.raw`(?:${orItsName(code, String.raw`createRequire(?:\$\d+)?\(import\.meta\.url\)`)}(?:\.resolve)?|require(?:\(\)\))?\.resolve)\((${literal})\)`,
    String.raw`${folder}((?:\s*,\s*${literal})+|(?:\s*\+\s*${literal})+)`,
    String.raw`\$\{${folder}\}(/[^\`$\\\n]+)`,
    // The folder of a computed `require` or `import()`.
    String.raw`(?:require(?:\(\)\))?|import)\(["'\`](\.\.?/[\w./-]*/)(?:["'\`]\s*\+|\$\{)`,
    // Emscripten's loaders put this name together with their folder in steps that no pattern follows.
    String.raw`(["'\`][\w.-]+\.wasm["'\`])`,
    String.raw`import\.meta\.resolve\((?=["'\`]\.)(${literal})\)`,
  ];
  return [...code.matchAll(new RegExp(forms.join('|'), 'g'))]
    .filter(({ index }) => !isProse(code, index))
    .map(({ 1: url, 2: required, 3: parts, 4: rest, 5: computed, 6: wasm, 7: located, index }) => ({
      // Of a template, the folder before its first variable.
      written: required
        ? unquote(required)
        : posix.join(
            '.',
            rest ?? computed ?? unquote(url?.replace(/\$$/, '`') ?? parts ?? wasm ?? located ?? ''),
          ),
      isRequired: required !== undefined,
      offset: index,
    }));
}

/** Whether it is a file, or a folder that does not hold the module itself, as a package's root does. */
function isBeside(module: string, written: string): boolean {
  const path = resolve(dirname(module), written);
  return existsSync(path) && !`${dirname(module)}/`.startsWith(join(path, '/'));
}

function readPackage(folder: string): { name?: string; dependencies: string[]; optional: string[] } {
  const { name, dependencies, optionalDependencies } = packageFields(folder);
  return {
    name: typeof name === 'string' ? name : undefined,
    dependencies: Object.keys(fields(dependencies)),
    optional: Object.keys(fields(optionalDependencies)),
  };
}

/** A linked package is outside node_modules, so it is known by its package.json. */
function packageFolderOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return /node_modules[\\/](@[^\\/]+[\\/])?[^@\\/][^\\/]*$/.test(folder) ||
    (!folder.includes('node_modules') && readPackage(folder).name)
    ? folder
    : packageFolderOf(folder);
}

/** The last form is a `require` of a computed name, as the bundler leaves it. */
const addonLoader =
  /\.node["'`]|\bprocess\.dlopen\b|node[-_]gyp[-_]build|node[-_]pre[-_]gyp|require_bindings|\b__require(?:\(\)\))?\((?!["'][^"']*["']\)|\))/;

function holdsAddon(folder: string, depth = 0): boolean {
  if (!isFolder(folder)) return false;
  return readdirSync(folder, { withFileTypes: true }).some((entry) =>
    entry.isDirectory()
      ? entry.name !== 'node_modules' && depth < 4 && holdsAddon(join(folder, entry.name), depth + 1)
      : /\.node$|^binding\.gyp$/.test(entry.name),
  );
}

/** Where the optional packages are that hold a package's native files for this system. */
function forThisSystem(folder: string): string[] {
  const siblings = folder.replace(/(?<=node_modules)[\\/](?!.*node_modules).*$/, '');
  return readPackage(folder)
    .optional.filter((name) => name.includes(process.platform))
    .flatMap((name) => [join(folder, 'node_modules', name), join(siblings, name)]);
}

/** Whether a package's code loads a native addon: its own, or that of the package for this system. */
function loadsAddon(folder: string, code: string): boolean {
  if (!addonLoader.test(code)) return false;
  return [folder, ...forThisSystem(folder)].some((each) => holdsAddon(each));
}

export interface PackageNeed {
  readonly name: string;
  readonly diagnostic: Diagnostic;
}

/** A package seldom fails for lack of a script or of its package.json, so those are not data. */
const isData = (path: string): boolean =>
  statSync(path).isDirectory() || /(?<!\bpackage)\.(?![cm]?js$|exe$|sh$)\w+$/.test(basename(path));

/** What a bundled module lacks, and whether its package can be expected to fail for that. */
function lackOf(folder: string, module: string, code: string): { what: string; isSure: boolean } | undefined {
  if (loadsAddon(folder, code)) return { what: 'loads a native addon', isSure: true };
  if (
    /require(\(\)\))?\.resolve/.test(code) &&
    forThisSystem(folder).some((each) => existsSync(join(each, 'bin')))
  )
    return { what: 'runs a native program', isSure: true };
  const files = neededFiles(code).filter(({ written }) => isBeside(module, written));
  const data = files.find(
    ({ written, isRequired }) =>
      (isRequired && !written.endsWith('package.json')) || isData(resolve(dirname(module), written)),
  );
  const file = data ?? files[0];
  if (!file) return undefined;
  return {
    what: `reads its own ${relative(folder, resolve(dirname(module), file.written))}`,
    isSure: !!data,
  };
}

/**
 * The bundled packages that need a native addon or a file of their own. `modules` has the code that was kept of
 * each file, and `imports` the place where the project imports a file.
 */
export function packageNeeds(
  modules: ReadonlyMap<string, string>,
  imports: ReadonlyMap<string, () => Location>,
): PackageNeed[] {
  const folders = new Map([...modules.keys()].map((module) => [module, packageFolderOf(module)]));
  const required = new Set(
    [...new Set(folders.values())].flatMap((folder) => (folder ? readPackage(folder).dependencies : [])),
  );
  const needs = new Map<string, PackageNeed>();
  for (const [module, folder] of folders) {
    if (!folder || needs.get(folder)?.diagnostic.severity === 'error') continue;
    const lack = lackOf(folder, module, modules.get(module) ?? '');
    if (!lack) continue;
    const { name = basename(folder) } = readPackage(folder);
    const place = [...imports].find(([file]) => file.startsWith(folder + sep))?.[1]();
    // One that nothing requires is optional, and its user is ready for it to fail.
    const severity = lack.isSure && (place || required.has(name)) ? 'error' : 'warning';
    const message = `The package ${name} ${lack.what}, which cannot be bundled. That code ${severity === 'error' ? 'will' : 'may'} fail in the built plugin.`;
    needs.set(folder, {
      name,
      diagnostic: diagnostic('AB4704', message, { severity, sourcePath: 'package.json', ...place }),
    });
  }
  return [...needs.values()];
}

/** The project's own code that looks beside itself for a file which is only in the source. */
export function sourceNeeds(
  tree: SourceTree,
  needed: ReadonlyMap<string, readonly NeededFile[]>,
  emitted: readonly EmittedFile[],
  allowed: readonly string[],
  pathOf: (source: string) => string,
): Diagnostic[] {
  return [...needed].flatMap(([source, files]) =>
    files.flatMap(({ written, offset, isRequired }) => {
      const place = (): Location => locateOffset(source, tree.text(source).content.toString(), offset);
      if (isRequired && /^[\w@]/.test(written) && !isBuiltin(written) && !allowed.includes(written)) {
        const message = `${source} asks \`require\` for ${written}, which the build cannot follow.`;
        return diagnostic('AB4704', message, {
          ...place(),
          recovery:
            'Import it instead. For the path of a file, list its package under `packages` and use `import.meta.resolve`. If the plugin works without it, list it under `allow.packages`.',
        });
      }
      const built = posix.join(posix.dirname(pathOf(source)), written, '/');
      if (emitted.some(({ path }) => `${path}/`.startsWith(built))) return [];
      if (!isBeside(join(tree.root, source), written)) return [];
      const message = `${source} looks for ${written} beside itself, and the built plugin has no such file.`;
      const recovery =
        'Import it if it is JSON or code. Otherwise ship it in `assets/`, and find it from `plugin.root` in the request context.';
      return diagnostic('AB4704', message, { ...place(), recovery });
    }),
  );
}
