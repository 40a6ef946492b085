import type { Systems } from '../../../../../generated/types.ts';
import { DiagnosticError } from '../../../../base/diagnostics/diagnostic.ts';
import { fields } from '../../../../base/json.ts';
import { memoize } from '../../../../base/source/memo.ts';
import type { EmittedFile } from '../../../../plugin/artifact/emitted-file.ts';
import { commonSystem, type System, systemName, systemNames } from '../../../../plugin/artifact/systems.ts';
import { addonSystems } from './addon.ts';
import { type Dependency, stringsOf } from './installed.ts';
import type { PlacedPackage } from './layout.ts';

const anywhere: readonly System[] = [{}];

/** What is left of each field when a package.json only rules some values out, as `!win32` does. */
const knownValues = {
  os: ['aix', 'android', 'darwin', 'freebsd', 'linux', 'openbsd', 'sunos', 'win32'],
  cpu: ['arm', 'arm64', 'ia32', 'loong64', 'ppc64', 'riscv64', 's390x', 'x64'],
  libc: ['glibc', 'musl'],
};

const namesSystem = /(^|[/_-])(linux(musl)?|darwin|win32|windows)([_-]|$)/;

const buildsOf = ({ dependencies }: PlacedPackage): Dependency[] =>
  dependencies.filter(({ name, isOptional }) => isOptional && namesSystem.test(name));

function both(some: readonly System[], others: readonly System[]): System[] {
  const found = some.flatMap((one) => others.flatMap((other) => commonSystem(one, other) ?? []));
  const distinct = [...new Map(found.map((system) => [systemName(system), system]))];
  const covers = (wide: System, name: string, narrow: System): boolean =>
    wide !== narrow && systemName(commonSystem(wide, narrow) ?? wide) === name;
  return distinct
    .filter(([name, system]) => !distinct.some(([, other]) => covers(other, name, system)))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, system]) => system);
}

function declaredSystems({ manifest }: PlacedPackage): readonly System[] {
  // A build for WebAssembly runs on every CPU.
  if (stringsOf(manifest.cpu).join() === 'wasm32') return anywhere;
  const byField = (['os', 'cpu', 'libc'] as const).map((field): readonly System[] => {
    const values = stringsOf(manifest[field]).filter((value) => value !== 'any');
    if (values.length === 0) return anywhere;
    const named = values.filter((value) => !value.startsWith('!'));
    return (named.length > 0 ? named : knownValues[field])
      .filter((value) => value !== 'wasm32' && !values.includes(`!${value}`))
      .map((value) => ({ [field]: value }));
  });
  return byField.reduce(both);
}

const systemsOfFile = memoize(({ content, path }: EmittedFile) => addonSystems(content, path));

/**
 * The machines on which all of `roots` run, or undefined if any will do. A package runs where its package.json and
 * one of its addons allow, and all that it requires runs. An optional dependency limits nothing, unless it holds
 * the package's build for a system.
 */
export function systemsOf(
  roots: readonly PlacedPackage[],
  filesOf: ReadonlyMap<PlacedPackage, readonly EmittedFile[]>,
): Systems | undefined {
  const byFolder = new Map([...filesOf.keys()].map((placed) => [placed.folder, placed]));
  const placedAt = (folder = ''): PlacedPackage | [] => byFolder.get(folder) ?? [];
  const addonsOf = (placed: PlacedPackage): System[] =>
    (filesOf.get(placed) ?? []).filter(({ path }) => path.endsWith('.node')).flatMap(systemsOfFile);
  /** An install script has built or fetched these for this machine alone. Other programs are a package's helpers. */
  const programsOf = (placed: PlacedPackage): System[] => {
    const { preinstall, install, postinstall } = fields(placed.manifest.scripts);
    const all =
      (preinstall ?? install ?? postinstall) ? (filesOf.get(placed) ?? []).flatMap(systemsOfFile) : [];
    return all.some(({ os, cpu }) => os === process.platform && cpu === process.arch) ? all : [];
  };
  const buildSystems = (build: PlacedPackage): System[] => {
    // Asked for another system's package, npm leaves out the optional ones that it needs.
    const [lacking] = buildsOf(build).filter(({ folder }) => !folder);
    if (lacking) {
      const version = String(fields(build.manifest.optionalDependencies)[lacking.name]);
      throw new DiagnosticError('AB4707', `${build.name} needs ${lacking.name}, which is not installed.`, {
        sourcePath: 'package.json',
        recovery: `Install \`${lacking.name}@${version}\` in the same command as ${build.name}.`,
      });
    }
    const addons = addonsOf(build);
    return both(declaredSystems(build), addons.length > 0 ? addons : anywhere);
  };
  const ownSystems = (placed: PlacedPackage): System[] => {
    const builds = buildsOf(placed);
    const hasBuilds = builds.length > 1 || builds.some(({ name }) => name.startsWith(`${placed.name}-`));
    const installed = (hasBuilds ? placed.dependencies : [])
      .filter((each) => builds.includes(each) || (each.isOptional && /wasm32/.test(each.name)))
      .flatMap(({ folder }) => placedAt(folder));
    // Beside builds that hold an addon, one without is only a library of theirs.
    const holdsAddon = (build: PlacedPackage): boolean => addonsOf(build).length > 0;
    const usable = installed.some(holdsAddon)
      ? installed.filter((build) => holdsAddon(build) || /wasm32/.test(build.name))
      : installed;
    const found = [...addonsOf(placed), ...usable.flatMap(buildSystems)];
    const native = found.length > 0 ? found : programsOf(placed);
    if (hasBuilds && native.length === 0) {
      const message = `${placed.name} has a package for each system, and none of them is installed.`;
      throw new DiagnosticError('AB4707', message, { sourcePath: 'package.json' });
    }
    return both(declaredSystems(placed), native.length > 0 ? native : anywhere);
  };

  let systems = anywhere;
  const needed = new Set(roots.flatMap(({ folder }) => placedAt(folder)));
  for (const placed of needed) {
    const own = ownSystems(placed);
    const left = both(systems, own);
    if (left.length === 0) {
      const [its, theirs] = [own, systems].map((each) => systemNames(each) || 'no system');
      const others = own.length > 0 ? `, and the other whole packages on ${theirs}` : '';
      const message = `As installed, ${placed.name} runs on ${its}${others}.`;
      throw new DiagnosticError('AB4707', message, { sourcePath: 'package.json' });
    }
    systems = left;
    for (const dependency of placed.dependencies.filter(({ isOptional }) => !isOptional))
      for (const each of [placedAt(dependency.folder)].flat()) needed.add(each);
  }
  const named = systems.map((system) => ({ ...system, name: systemName(system) }));
  return named.some(({ name }) => name === '') ? undefined : named;
}
