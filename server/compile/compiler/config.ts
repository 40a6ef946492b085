import type { Config } from '../../../generated/types.ts';
import { validateConfig } from '../../../generated/validators/config.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Problems } from '../../base/diagnostics/problems.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { findCredentials } from '../../base/files/secrets.ts';
import { fields } from '../../base/json.ts';
import { locateKey, schemaDiagnostics } from '../../base/source/json.ts';
import type { SourceTree } from '../../base/source/source-tree.ts';
import type { Stage } from '../../plugin/artifact/stage.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import type { ChildPool } from '../pool/pool.ts';
import { DefinitionReader } from './definitions.ts';
import { ModuleGraph } from './modules/graph.ts';

/** Evaluates the config in a child, and again only when it or something that it imports has changed. */
export class ConfigLoader {
  readonly #graph = new ModuleGraph({ staysInProject: true });
  readonly #reader: DefinitionReader;

  constructor(pool: ChildPool) {
    this.#reader = new DefinitionReader(pool, 'AB4001');
  }

  /** `scratch` is discarded: the config is no part of the artifact. */
  async load(tree: SourceTree, scratch: Stage, problems: Problems): Promise<Config | undefined> {
    if (!tree.exists(configPath)) throw new DiagnosticError('AB4000', `There is no ${configPath}.`);
    const sources = [configPath];
    const modules = await this.#graph.link(tree, { sources }, problems);
    const exports = await this.#reader
      .read({ projectRoot: tree.root, sources, modules, stage: scratch, problems })
      .finally(() => scratch.discard());
    if (!exports.has(configPath)) return undefined;
    this.#graph.sweep();
    this.#reader.sweep();
    const config = exports.get(configPath);
    const credentials = findCredentials(
      fields(config).evals,
      (pointer, code, message) => diagnostic(code, message, locateKey(tree.text(configPath), pointer)),
      '/evals',
    );
    // Alone, since the frame of any other mistake might show one.
    if (credentials.length > 0) problems.add(...credentials);
    else if (validateConfig(config)) return config;
    else if (config === undefined) {
      problems.add(diagnostic('AB4001', 'The config has no default export.', { sourcePath: configPath }));
    } else {
      const errors = schemaErrors(validateConfig.errors, 'The config');
      problems.add(...schemaDiagnostics('AB4002', tree.text(configPath), errors));
    }
    return undefined;
  }
}
