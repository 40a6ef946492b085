import type { ParseResult } from 'rolldown/utils';

export interface ModuleImport {
  /** Undefined for an `import()` whose path is computed. */
  readonly specifier: string | undefined;
  /** The span to replace: the quoted specifier, with any import attributes after it. */
  readonly start: number;
  readonly end: number;
  /** The names that it takes. `*` stands for all. */
  readonly names: readonly string[];
  /** It is given to `import.meta.resolve`, which only says where the file is. */
  readonly isLocated?: boolean;
}

type Request = { readonly value: string; readonly start: number; readonly end: number };

function importedName({ importName }: { importName: { kind: string; name: string | null } }): string {
  return importName.kind === 'Default' ? 'default' : (importName.name ?? '*');
}

/** Every import, re-export and `import.meta.resolve` of generated ESM, in source order. */
export function findImports(code: string, parsed: ParseResult): ModuleImport[] {
  const record = parsed.module;
  const byStart = new Map<number, ModuleImport>();
  const add = (specifier: string | undefined, start: number, end: number, names: string[]): void => {
    byStart.set(start, { specifier, start, end, names: [...(byStart.get(start)?.names ?? []), ...names] });
  };
  const addStatic = ({ value, start, end }: Request, names: string[]): void => {
    const attributes = /^ (with|assert) \{[^}]*\}/.exec(code.slice(end, end + 200))?.[0] ?? '';
    add(value, start, end + attributes.length, names);
  };

  for (const { moduleRequest, entries } of record.staticImports)
    addStatic(moduleRequest, entries.map(importedName));
  // The record also lists an imported binding that is exported again, under its local name.
  const imported = new Set(byStart.keys());
  for (const entry of record.staticExports.flatMap(({ entries }) => entries)) {
    if (entry.moduleRequest && !imported.has(entry.moduleRequest.start))
      addStatic(entry.moduleRequest, [importedName(entry)]);
  }
  // The record leaves out a re-export of no name. The tree has it, but is slow to read.
  for (const node of code.includes('export {} from') ? parsed.program.body : []) {
    if (node.type === 'ExportNamedDeclaration' && node.source && node.specifiers.length === 0)
      addStatic(node.source, []);
  }
  for (const { moduleRequest, end } of record.dynamicImports) {
    const literal = /^"([^"\\]*)"$|^`([^`$\\]*)`$/.exec(code.slice(moduleRequest.start, moduleRequest.end));
    add(literal?.[1] ?? literal?.[2], moduleRequest.start, end - 1, ['*']);
  }
  for (const meta of record.importMetas) {
    const [call, specifier] =
      /^\.resolve\(["`]([^"`$\\]*)["`](?=\))/.exec(code.slice(meta.end, meta.end + 500)) ?? [];
    const start = meta.end + '.resolve('.length;
    if (call)
      byStart.set(start, { specifier, start, end: meta.end + call.length, names: [], isLocated: true });
  }
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

/** The code with each import's specifier replaced. An undefined replacement leaves that import alone. */
export function rewriteImports(
  code: string,
  imports: readonly ModuleImport[],
  replacements: readonly (string | undefined)[],
): string {
  let rewritten = '';
  let position = 0;
  for (const [index, { start, end }] of imports.entries()) {
    const replacement = replacements[index];
    if (replacement === undefined) continue;
    rewritten += code.slice(position, start) + JSON.stringify(replacement);
    position = end;
  }
  return rewritten + code.slice(position);
}

/** The specifier by which one file of an artifact imports another. */
export function specifierBetween(importer: string, imported: string): string {
  const encoded = imported.split('/').map(encodeURIComponent).join('/');
  return `${'../'.repeat(importer.split('/').length - 1) || './'}${encoded}`;
}
