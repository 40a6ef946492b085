import { posix } from 'node:path';
import type { EventConfig, EventFamily } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/json.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { configuredFamilies, families, isFamily } from '../../../hosts/contract/families.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { PartContext } from '../part.ts';
import { conventionalEntries, findConventional, NameClaims, routeStem } from '../source/conventions.ts';

export interface HandlerSource {
  readonly routeId: string;
  readonly event: EventFamily;
  readonly source: string;
  /** The source of a gate's view. */
  readonly view?: string;
  /** For a hook of the config: its settings, and where they are written. */
  readonly configured?: { readonly config: EventConfig; readonly pointer: string };
}

export function configuredHooks({ tree, config, problems }: PartContext): HandlerSource[] {
  const { runtime: _runtime, ...byEvent } = config.hooks ?? {};
  const written = new Map(Object.entries(byEvent));
  return Object.entries(configuredFamilies).flatMap(([key, event]) => {
    const names = new Map<string, number>();
    return [written.get(key) ?? []].flat().flatMap((hook) => {
      const { handler, timeout, ...settings } =
        typeof hook === 'string' ? { handler: hook, timeout: undefined } : hook;
      const source = posix.normalize(handler.replaceAll('\\', '/'));
      const pointer = `/hooks/${key}`;
      // Named for the file, so that reordering the list leaves fixtures and links valid.
      const stem = posix
        .parse(source)
        .name.toLowerCase()
        .replace(/[^\w-]+/g, '-');
      const count = (names.get(stem) ?? 0) + 1;
      names.set(stem, count);
      const found = problems.attempt((): HandlerSource => {
        if (/^(\.\.\/|\/|\w:)/.test(source) || !/\.m?[jt]sx?$/i.test(source) || !tree.exists(source)) {
          const message = `hooks.${key} names ${handler}, which is not a TypeScript or JavaScript file in the project.`;
          throw new DiagnosticError('AB4303', message, locateKey(tree.text(configPath), pointer));
        }
        const configured = { pointer, config: { ...settings, timeoutMs: timeout && timeout * 1000 } };
        return { routeId: `hook:${key}/${stem}${count > 1 ? `.${count}` : ''}`, event, source, configured };
      });
      return found ?? [];
    });
  });
}

function filesUnder(tree: SourceTree, folder: string | undefined): string[] {
  return conventionalEntries(tree, folder).flatMap(({ path, isDirectory }) =>
    isDirectory ? filesUnder(tree, path) : path,
  );
}

/** The handlers under `src/events/`, but for the files that the config has `taken`. */
export function eventRoutes({ tree, problems }: PartContext, taken: readonly string[]): HandlerSource[] {
  const folder = findConventional(tree, '', 'src', 'events');
  const files = filesUnder(tree, folder)
    .filter(
      (path) =>
        /\.[cm]?[jt]sx?$/i.test(path) && !/\.(d|test|spec)\.\w+$/i.test(path) && !taken.includes(path),
    )
    .map((source) => ({ source, name: routeStem(source.slice(`${folder}/`.length))?.toLowerCase() ?? '' }));
  const claims = new NameClaims();
  const stray = (source: string, why: string): DiagnosticError =>
    new DiagnosticError('AB4300', `${source} ${why}`, { sourcePath: source });

  const route = ({ source, name }: (typeof files)[number]): HandlerSource | undefined => {
    if (name.endsWith('.view')) {
      claims.claim(name, source);
      if (files.some((gate) => `${gate.name}.view` === name && /\.ts$/i.test(gate.source))) return undefined;
      throw stray(source, `is a view without a gate. Add ${name.replace(/\.view$/, '.ts')} to render it.`);
    }
    if (!isFamily(name)) {
      throw stray(
        source,
        `is not a .ts or .tsx file named after an event: ${Object.keys(families).join(', ')}.`,
      );
    }
    claims.claim(name, source);
    const view = files.find((file) => file.name === `${name}.view`)?.source;
    return { routeId: `event:${name}`, event: name, source, view };
  };
  return files.flatMap((file) => problems.attempt(() => route(file)) ?? []);
}
