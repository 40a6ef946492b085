import type { LayoutRoute, ProviderRoute } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { SourceEntry, SourceTree } from '../../../base/source/source-tree.ts';
import type { PartContext } from '../part.ts';
import {
  conventionalEntries,
  findConventional,
  NameClaims,
  routeStem,
  sameName,
} from '../source/conventions.ts';

/** `<stem>.ts` or `<stem>.tsx` in a folder, in any letter case. */
export function findModule(tree: SourceTree, folder: string | undefined, stem: string): string | undefined {
  const [found, other] = conventionalEntries(tree, folder).filter(
    ({ name, isDirectory }) => !isDirectory && routeStem(name)?.toLowerCase() === stem,
  );
  if (found && other) throw sameName(found.path, other.path);
  return found?.path;
}

function camelCase(stem: string): string {
  return stem
    .replace(/[-_]+(.?)/g, (_separator, letter: string) => letter.toUpperCase())
    .replace(/^[A-Z]+(?![a-z])|^./, (start) => start.toLowerCase());
}

export function discoverProviders({ tree, problems }: PartContext): ProviderRoute[] {
  const claims = new NameClaims();

  function provider({ name: fileName, path: source, isDirectory }: SourceEntry): ProviderRoute | [] {
    const stem = isDirectory ? undefined : routeStem(fileName);
    const isCode = isDirectory || (/\.[cm]?[jt]sx?$/i.test(fileName) && !/\.(d|test|spec)\./i.test(fileName));
    if (!isCode) return [];
    if (stem === undefined || !/^[A-Za-z][\w-]{0,63}$/.test(stem)) {
      throw new DiagnosticError('AB4500', `${source} cannot be a provider.`, { sourcePath: source });
    }
    const name = camelCase(stem);
    claims.claim(name, source);
    return { id: `provider:${stem}`, kind: 'provider', name, source };
  }

  return conventionalEntries(tree, findConventional(tree, '', 'src', 'providers')).flatMap(
    (entry) => problems.attempt(() => provider(entry)) ?? [],
  );
}

export function discoverLayouts({ tree, problems }: PartContext): LayoutRoute[] {
  const servers = conventionalEntries(tree, findConventional(tree, '', 'src', 'mcp'))
    .filter(({ isDirectory }) => isDirectory)
    .map(({ name, path }) => ({ id: `layout:mcp:${name}`, folder: path }));
  return [{ id: 'layout:root', folder: findConventional(tree, '', 'src') }, ...servers].flatMap(
    ({ id, folder }): LayoutRoute | [] => {
      const source = problems.attempt(() => findModule(tree, folder, 'layout'));
      return source ? { id, kind: 'layout', source } : [];
    },
  );
}
