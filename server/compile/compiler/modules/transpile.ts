import { isBuiltin } from 'node:module';
import type { RolldownLog } from 'rolldown';
import { type ParseResult, parseSync, transformSync } from 'rolldown/utils';
import type { Diagnostic } from '../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { withSourceMap } from '../../../base/diagnostics/stack.ts';
import { fields } from '../../../base/json.ts';
import { parseJsonSource } from '../../../base/source/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { bundlerMessage, jsxOptions, nodeTarget, placeOf } from './bundler.ts';
import { findImports, type ModuleImport } from './imports.ts';
import { type NeededFile, neededFiles } from './needed-files.ts';
import { mayOverflow, type ParserJob, runInParser } from './parser-process.ts';

/** One source file as plain ESM, with its imports still as the author wrote them. */
export interface Transpiled {
  readonly code: string;
  readonly imports: readonly ModuleImport[];
  readonly commonJs: boolean;
  /** Whether TypeScript uses a name that only CommonJS has, without testing for it. */
  readonly needsCommonJs?: boolean;
  readonly needed: readonly NeededFile[];
  /** Whether nothing in its imports and exports ties it to a file of its own. */
  readonly isMovable: boolean;
}

type TranspileJob = ParserJob & { kind: 'transpile' };

export function languageOf(path: string): 'ts' | 'tsx' | 'jsx' {
  if (/\.[cm]?ts$/i.test(path)) return 'ts';
  return /\.tsx$/i.test(path) ? 'tsx' : 'jsx';
}

const isScript = (path: string): boolean => /\.(m?[jt]s|[jt]sx)$/i.test(path);

export function canTranspile(path: string): boolean {
  return isScript(path) || /\.json$/i.test(path);
}

export async function transpile(file: SourceFile, define?: Record<string, string>): Promise<Transpiled> {
  if (!isScript(file.path)) return jsonModule(file);
  const job: TranspileJob = { kind: 'transpile', path: file.path, text: file.content.toString(), define };
  const result = mayOverflow(job) ? await runInParser<Transpiled | Diagnostic>(job) : transpileHere(job);
  if ('imports' in result) return result;
  throw new DiagnosticError('AB4700', result.message, result);
}

/** Returns a syntax error, since the result may have to travel to another process. */
export function transpileHere({ path, text, define }: TranspileJob): Transpiled | Diagnostic {
  const { code, map, errors } = transformSync(path, text, {
    lang: languageOf(path),
    define,
    jsx: jsxOptions,
    target: nodeTarget,
    sourcemap: true,
    tsconfig: false,
  });
  const [error]: RolldownLog[] = errors;
  if (error) return diagnostic('AB4700', bundlerMessage(error), placeOf(error, path, text));
  const parsed = parseSync('module.mjs', code);
  return {
    code: withSourceMap(code, map),
    isMovable: isMovable(parsed.module),
    imports: findImports(code, parsed),
    needed: neededFiles(text),
    needsCommonJs: languageOf(path) === 'ts' && usesCommonJs(code),
    commonJs: !parsed.module.hasModuleSyntax && /\b(module\.exports|exports\.\w|require\()/.test(code),
  };
}

const commonJsNames = ['require', '__dirname', '__filename', 'module.exports'];

/** `define` replaces a name only where it is neither declared nor part of a text. */
function usesCommonJs(code: string): boolean {
  if (!/\b(require|__dirname|__filename|module\.exports)\b/.test(code)) return false;
  const define = Object.fromEntries(commonJsNames.map((name) => [name, '$commonJs']));
  const marked = transformSync('module.mjs', code, { define, tsconfig: false }).code;
  return marked.includes('$commonJs') && !/typeof (\$commonJs|module\b)/.test(marked);
}

/** `import.meta` and `import()` need the file's URL. A bundler calls a namespace's functions without their `this`. */
function isMovable(record: ParseResult['module']): boolean {
  const { importMetas, dynamicImports, staticImports, staticExports } = record;
  const namespaces = [
    ...staticImports.filter(({ entries }) =>
      entries.some(({ importName }) => importName.kind === 'NamespaceObject'),
    ),
    ...staticExports.flatMap(({ entries }) => entries).filter(({ importName }) => importName.kind === 'All'),
  ].filter(({ moduleRequest }) => moduleRequest && !isBuiltin(moduleRequest.value));
  return importMetas.length + dynamicImports.length + namespaces.length === 0;
}

function jsonModule(file: SourceFile): Transpiled {
  const value = parseJsonSource(file, 'AB4700');
  const keys = Object.keys(fields(value));
  const named = keys
    .filter((key) => key !== 'default' && /^[A-Za-z_$][\w$]*$/.test(key))
    .map((key, index) => `const field${index} = json.${key};\nexport { field${index} as ${key} };\n`);
  const literal = JSON.stringify(JSON.stringify(value));
  const code = `const json = JSON.parse(${literal});\nexport default json;\n${named.join('')}`;
  return { code, imports: [], needed: [], commonJs: false, isMovable: true };
}
