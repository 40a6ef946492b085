import type { DiagnosticCode } from '../../../generated/codes.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../base/diagnostics/json.ts';
import type { Problems } from '../../base/diagnostics/problems.ts';
import { locateStack } from '../../base/diagnostics/stack.ts';
import type { ProcessResult } from '../../base/processes/types.ts';
import { BuildMemo } from '../../base/source/memo.ts';
import type { Stage } from '../../plugin/artifact/stage.ts';
import type { ChildPool } from '../pool/pool.ts';
import { type DescribeMessage, describeTask } from './child/describe-task.ts';
import { frameworkImports } from './modules/framework.ts';
import { type LinkedModules, modulePath } from './modules/graph.ts';

const loadLimitMs = 10_000;
const perModuleMs = 20;
/** A schema must fit in an MCP message, with room to spare. */
const maxDefinitionDepth = 256;
const shipFiles =
  'Only imported files are compiled. Move data to `assets/`, and read it in the handler from the root that `ctx.plugin` gives.';

interface DefinitionRequest {
  readonly projectRoot: string;
  readonly sources: readonly string[];
  readonly modules: LinkedModules;
  /** Where the modules are written, if any has to be loaded. */
  readonly stage: Stage;
  readonly problems: Problems;
}

/** Reads default exports as JSON in a child, and only those whose code or imports have changed. */
export class DefinitionReader {
  readonly #known = new BuildMemo<{ readonly exported?: unknown }>();
  readonly #pool: ChildPool;
  readonly #failureCode: DiagnosticCode;

  constructor(pool: ChildPool, failureCode: DiagnosticCode) {
    this.#pool = pool;
    this.#failureCode = failureCode;
  }

  /** The default export of each source that could be loaded. */
  async read(request: DefinitionRequest): Promise<Map<string, unknown>> {
    const fingerprints = request.sources.flatMap((source) => {
      const fingerprint = request.modules.fingerprint(source);
      return fingerprint ? [{ source, fingerprint }] : [];
    });
    const changed = fingerprints.filter(({ fingerprint }) => !this.#known.get(fingerprint));
    if (changed.length > 0) await this.#load(request, changed);
    return new Map(
      fingerprints.flatMap(({ source, fingerprint }) => {
        const known = this.#known.get(fingerprint);
        return known ? [[source, known.exported]] : [];
      }),
    );
  }

  sweep(): void {
    this.#known.sweep();
  }

  async #load(
    { projectRoot, modules, stage, problems }: DefinitionRequest,
    changed: readonly { source: string; fingerprint: string }[],
  ): Promise<void> {
    stage.write(modules.files);
    const messages: DescribeMessage[] = [];
    const timeoutMs = loadLimitMs + perModuleMs * changed.length;
    const result = await this.#pool.run({
      root: stage,
      task: describeTask,
      input: { modules: changed.map(({ source }) => modulePath(source)) },
      cwd: projectRoot,
      timeoutMs,
      onMessage: (message) => messages.push(message),
    });
    for (const [index, { source, fingerprint }] of changed.entries()) {
      const message = messages[index];
      if (!message) {
        const place = locateStack(stage.root, result.stderr) ?? { sourcePath: source };
        problems.add(diagnostic(this.#failureCode, `${source} ${whyUnloaded(result, timeoutMs)}.`, place));
        return;
      }
      if (message.type === 'described' && nestsDeeperThan(message.exported, maxDefinitionDepth)) {
        const tooDeep = `As JSON, what ${source} exports is nested more than ${maxDefinitionDepth} deep.`;
        const recovery = 'Flatten it. A schema can refer to itself instead, as with `z.lazy`.';
        problems.add(diagnostic('AB4105', tooDeep, { sourcePath: source, recovery }));
      } else if (message.type === 'described') this.#known.set(fingerprint, message);
      else if (message.type === 'bad-schema')
        problems.add(diagnostic('AB4105', message.message, { sourcePath: source }));
      else {
        const place = locateStack(stage.root, message.stack) ?? { sourcePath: source };
        const missing = /^ENOENT.*[/\\]modules[/\\](.+)'$/.exec(message.message)?.[1];
        const why = missing ? `${missing} is not in the build.` : withAuthorsPaths(message.message);
        problems.add(diagnostic(this.#failureCode, why, missing ? { ...place, recovery: shipFiles } : place));
      }
    }
  }
}

function whyUnloaded({ ending, exitCode, signal }: ProcessResult, timeoutMs: number): string {
  if (ending === 'timeout') return `did not finish loading within ${Math.round(timeoutMs / 1000)} seconds`;
  if (ending === 'overflow') return 'has a definition that is too large to read';
  return `ended the process while it was loading (${signal ?? `exit code ${exitCode}`})`;
}

/** Node names a module by its emitted specifier, which the author never wrote. */
function withAuthorsPaths(message: string): string {
  return message.replace(/'(?:\.\.\/)+([^']+\.mjs)'/g, (_quoted, path: string) => {
    const framework = [...frameworkImports].find(([, chunk]) => chunk === path)?.[0];
    return `'${framework ?? decodeURIComponent(path).replace(/^(modules|packages)\/|\.mjs$/g, '')}'`;
  });
}
