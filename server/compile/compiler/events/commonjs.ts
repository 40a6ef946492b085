import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Plugin } from 'rolldown';
import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { splitSourceMap, withSourceMap } from '../../../base/diagnostics/stack.ts';
import { fields } from '../../../base/json.ts';
import type { BuildMemo } from '../../../base/source/memo.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { frameworkImports } from '../modules/framework.ts';
import { type LinkedModules, modulePath } from '../modules/graph.ts';
import { specifierBetween } from '../modules/imports.ts';
import { tryBundling } from '../modules/parser-process.ts';

export const commonJsRuntime = 'runtime/hook.cjs';

/** The chunks whose exports `commonJsRuntime` has too. */
const served = new Set(
  ['agent-bundle/routes', 'agent-bundle/runtime'].map((name) => frameworkImports.get(name)),
);

/** The author wrote ES modules, which have none of these. The bundler marks each use that nothing declares. */
const commonJsNames = ['require', 'module', 'exports', '__dirname', '__filename', 'arguments'];
const undeclared = '__agentBundleUndeclared';

/** In one scope, `eval` would meet other names, and a cycle could read a value before it is set. */
const unsafeWarnings = new Set(['EVAL', 'CIRCULAR_DEPENDENCY']);

/** A top-level `await`, which CommonJS lacks, and the author's mistakes, which the ES module shows where they are. */
const expectedErrors: readonly unknown[] = [
  'INVALID_TLA_FORMAT',
  'MISSING_EXPORT',
  'ILLEGAL_REASSIGNMENT',
  'ASSIGN_TO_IMPORT',
  'PARSE_ERROR',
];

/** `file` is absent when the handler has to stay an ES module. */
export interface CommonJsBuild {
  readonly file?: EmittedFile;
  /** The bundler failed for a reason that is not the handler's. */
  readonly fault?: Diagnostic;
}

/** An ES module takes a built-in's exports once, so it would not follow `os.hostname = fake`. CommonJS would. */
function mayChangeBuiltin(code: string): boolean {
  const required = [...code.matchAll(/^let ([\w$]+) = require\("([^"]+)"\)/gm)];
  return required.some(([, name, id = '']) => {
    const whole = /^(node:)?process$/.test(id) ? `(${name}\\.default|process)` : `${name}\\.default`;
    // Any use of the whole module but to read one of its members.
    return new RegExp(`(?<![\\w$":])${whole}\\b(?!\\.[\\w$]+\\b(?! (\\?\\?|\\|\\||&&)?= ))`).test(code);
  });
}

/** The bundler turns a class into a `var`, which can be read before its declaration. `let` keeps every column. */
async function withLexicalClasses(code: string): Promise<string> {
  if (!code.includes('= class')) return code;
  const { parseSync } = await import('rolldown/utils');
  let lexical = code;
  for (const node of parseSync('handler.cjs', code).program.body) {
    if (
      node.type === 'VariableDeclaration' &&
      node.kind === 'var' &&
      node.declarations[0]?.init?.type === 'ClassExpression'
    )
      lexical = `${lexical.slice(0, node.start)}let${lexical.slice(node.start + 3)}`;
  }
  return lexical;
}

async function bundle(source: string, modules: readonly EmittedFile[]): Promise<CommonJsBuild> {
  const { build } = await import('rolldown');
  const path = `modules/${source}.cjs`;
  const files = new Map(modules.map((file) => [file.path, file]));
  const emitted: Plugin = {
    name: 'agent-bundle:emitted',
    resolveId(id, importer) {
      if (isBuiltin(id)) return { id, external: true };
      const target = importer ? posix.join(posix.dirname(importer), decodeURIComponent(id)) : id;
      return files.has(target) ? target : { id: specifierBetween(path, commonJsRuntime), external: true };
    },
    async load(id) {
      const { code, map } = splitSourceMap(String(files.get(id)?.content));
      await tryBundling(id, code, { treeshake: false });
      // The bundler reads a map's sources from the module's folder, and writes them from `dir`.
      const sources = [posix.basename(id, '.mjs')];
      return { code, map: map && { ...JSON.parse(map), sources }, moduleType: 'js' };
    },
  };
  // Once joined, the author's own `var` of a class cannot be told from the bundler's.
  let isSafe = !modules.some(({ content }) => /\bvar [\w$]+ = class\b/.test(String(content)));
  try {
    const { output } = await build({
      input: modulePath(source),
      platform: 'node',
      tsconfig: false,
      treeshake: false,
      makeAbsoluteExternalsRelative: false,
      transform: { define: Object.fromEntries(commonJsNames.map((name) => [name, undeclared])) },
      plugins: [emitted],
      checks: { circularDependency: true },
      onLog(_level, { code = '' }) {
        isSafe &&= !unsafeWarnings.has(code);
      },
      write: false,
      output: {
        dir: 'modules',
        format: 'cjs',
        exports: 'named',
        esModule: false,
        strict: true,
        keepNames: true,
        sourcemap: 'hidden',
      },
    });
    const [{ code, map }] = output;
    if (!isSafe || code.includes(undeclared) || mayChangeBuiltin(code)) return {};
    const sources = modules.flatMap(({ sourceInputs }) => sourceInputs);
    return { file: emitText(path, withSourceMap(await withLexicalClasses(code), map), sources, 'bundle') };
  } catch (error) {
    if ([fields(error).errors].flat().every((each) => expectedErrors.includes(fields(each).code))) return {};
    const message = `${source} could not be joined into one file: ${errorMessage(error)}`;
    return { fault: diagnostic('AB4306', message, { sourcePath: source }) };
  }
}

/**
 * Makes each handler that allows it, with the modules that it imports, one CommonJS file, since the hook takes
 * a fifth longer as ES modules. One that needs React or a package does not allow it, nor one that would act otherwise.
 */
export class CommonJsHandlers {
  readonly #modules: LinkedModules;
  readonly #files = new Map<string, EmittedFile | undefined>();

  constructor(modules: LinkedModules) {
    this.#modules = modules;
  }

  async compile(source: string, builds: BuildMemo<CommonJsBuild>): Promise<Diagnostic[]> {
    const key = this.#modules.fingerprint(source);
    const own = this.#ownModules(source);
    if (!key || !own.every((file) => this.#modules.isMovable(file))) return [];
    const built = builds.get(key) ?? builds.set(key, await bundle(source, own));
    this.#files.set(source, built.file);
    return built.fault ? [built.fault] : [];
  }

  /** `companions` are loaded as ES modules in the same process, and must not get a second copy of a module. */
  fileFor(source: string, companions: readonly string[]): EmittedFile | undefined {
    const theirs = new Set(companions.flatMap((companion) => this.#modules.reached(companion)));
    return this.#ownModules(source).some((file) => theirs.has(file)) ? undefined : this.#files.get(source);
  }

  #ownModules(source: string): EmittedFile[] {
    return this.#modules.reached(source).filter(({ path }) => !served.has(path));
  }
}
