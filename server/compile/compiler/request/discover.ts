import type { LayoutRoute, ProviderRoute } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { readEach } from '../mistakes.ts';
import type { PartContext } from '../part.ts';
import {
  conventionalEntries,
  entriesOf,
  findConventional,
  looksLikeCode,
  NameClaims,
  routeStem,
  sameName,
  serverFolders,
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

  return readEach(problems, entriesOf(tree, 'providers').filter(looksLikeCode), (entry): ProviderRoute => {
    const source = entry.path;
    const stem = entry.isDirectory ? undefined : routeStem(entry.name);
    if (stem === undefined || !/^[A-Za-z][\w-]{0,63}$/.test(stem)) {
      throw new DiagnosticError('AB4500', `${source} cannot be a provider.`, { sourcePath: source });
    }
    const name = camelCase(stem);
    claims.claim(name, source);
    return { id: `provider:${stem}`, kind: 'provider', name, source };
  });
}

export function discoverLayouts({ tree, problems }: PartContext): LayoutRoute[] {
  const servers = serverFolders(tree).map(({ name, path }) => ({ id: `layout:mcp:${name}`, folder: path }));
  const places = [{ id: 'layout:root', folder: findConventional(tree, '', 'src') }, ...servers];
  return readEach(problems, places, ({ id, folder }): LayoutRoute | [] => {
    const source = findModule(tree, folder, 'layout');
    return source ? { id, kind: 'layout', source } : [];
  });
}
