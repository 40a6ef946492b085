import type { Systems } from '../../../../../generated/types.ts';
import { DiagnosticError } from '../../../../base/diagnostics/diagnostic.ts';
import { memoize } from '../../../../base/source/memo.ts';
import type { EmittedFile } from '../../../../plugin/artifact/emitted-file.ts';
import { commonSystem, type System, systemName, systemNames } from '../../../../plugin/artifact/systems.ts';
import { addonSystems } from './addon.ts';
import { stringsOf } from './installed.ts';
import type { PlacedPackage } from './layout.ts';

const anywhere: readonly System[] = [{}];

/** What is left of each field when a package.json only rules some values out, as `!win32` does. */
const knownValues = {
  os: ['aix', 'android', 'darwin', 'freebsd', 'linux', 'openbsd', 'sunos', 'win32'],
  cpu: ['arm', 'arm64', 'ia32', 'loong64', 'ppc64', 'riscv64', 's390x', 'x64'],
  libc: ['glibc', 'musl'],
};

const namesSystem = /(^|[/_-])(linux(musl)?|darwin|win32|windows)([_-]|$)/;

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
  const ownSystems = (placed: PlacedPackage): System[] => {
    const builds = placed.dependencies.filter(({ name, isOptional }) => isOptional && namesSystem.test(name));
    const hasBuilds = builds.length > 1 || builds.some(({ name }) => name.startsWith(`${placed.name}-`));
    const native = [
      ...addonsOf(placed),
      ...(hasBuilds ? placed.dependencies : [])
        .filter((each) => builds.includes(each) || (each.isOptional && /wasm32/.test(each.name)))
        .flatMap(({ folder }) => placedAt(folder))
        .flatMap((build) => {
          const addons = addonsOf(build);
          return both(declaredSystems(build), addons.length > 0 ? addons : anywhere);
        }),
    ];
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
