import { posix } from 'node:path';
import ts from 'typescript';

export interface Layers {
  readonly order: readonly string[];
  readonly narrowed: Record<string, readonly string[]>;
  readonly wrapped: Record<string, readonly string[]>;
}

const isIn = (path: string, module: string) =>
  path === module || path.startsWith(`${module}/`) || path.replace(/\.\w+$/, '') === module;

/** The most specific of `modules` that holds `path`. */
const holderOf = (path: string, modules: readonly string[]) =>
  modules.filter((module) => isIn(path, module)).sort((a, b) => b.length - a.length)[0];

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  const isLoad = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isLoad ? node.arguments[0] : undefined;
}

/** Static, dynamic and type imports, and re-exports. Our own files are given by their path from the top. */
function importsOf(path: string, source: string) {
  const names = new Set<string>();
  function visit(node: ts.Node) {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) names.add(specifier.text);
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
  return [...names].map((name) =>
    name.startsWith('.')
      ? { isOurs: true, name: posix.join(posix.dirname(path), name) }
      : { isOurs: false, name },
  );
}

function cyclesOf(graph: Map<string, string[]>): string[] {
  const done = new Set<string>();
  function visit(path: string, trail: string[]): string[] {
    if (trail.includes(path)) return [`cycle: ${[...trail.slice(trail.indexOf(path)), path].join(' -> ')}`];
    if (done.has(path)) return [];
    done.add(path);
    return (graph.get(path) ?? []).flatMap((next) => visit(next, [...trail, path]));
  }
  return [...graph.keys()].flatMap((path) => visit(path, []));
}

/** One line for each import that breaks the layers. `sources` has each file's text by its path. */
export function checkLayers(sources: Map<string, string>, { order, narrowed, wrapped }: Layers): string[] {
  const problems: string[] = [];
  const graph = new Map<string, string[]>();
  for (const [path, source] of sources) {
    const module = holderOf(path, order);
    if (!module) problems.push(`${path} is in no module of the table`);
    const imports = importsOf(path, source);
    const ours = new Set(imports.filter(({ isOurs }) => isOurs).map(({ name }) => name));
    graph.set(path, [...ours]);
    const narrow = holderOf(path, Object.keys(narrowed));
    for (const target of ours) {
      const other = holderOf(target, order);
      if (!other) problems.push(`${path} imports ${target}, which is in no module of the table`);
      else if (module && order.indexOf(other) > order.indexOf(module))
        problems.push(`${path} imports ${target}, but ${other} stands above ${module}`);
      else if (narrow && !holderOf(target, [narrow, ...narrowed[narrow]]))
        problems.push(`${path} imports ${target}, which ${narrow} may not`);
    }
    for (const { name } of imports) {
      const wrapper = holderOf(name, Object.keys(wrapped));
      if (wrapper && !holderOf(path, wrapped[wrapper]))
        problems.push(`${path} imports ${name}, which is for ${wrapped[wrapper].join(' and ')} alone`);
    }
  }
  return [...problems, ...cyclesOf(graph)];
}
