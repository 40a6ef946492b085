import { hostIds, targetIds } from '../../../generated/host-ids.ts';
import { failureDiagnostic } from '../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import { BuildMemo } from '../../base/source/memo.ts';
import { SourceTree } from '../../base/source/source-tree.ts';
import { emitJson } from '../../plugin/artifact/emitted-file.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import { withAcceptances } from '../../plugin/rules/accepted/index.ts';
import { EmittedChecks } from '../../plugin/rules/emitted.ts';
import type { BuilderOptions, Compilation, CompiledPlugin } from '../types.ts';
import type { AppBuild } from './apps/compile.ts';
import { ConfigLoader } from './config.ts';
import { CredentialScan } from './credentials.ts';
import { DefinitionReader } from './definitions.ts';
import type { CommonJsBuild } from './events/commonjs.ts';
import { createManifest } from './manifest.ts';
import { ModuleGraph, modulePath } from './modules/graph.ts';
import { sourceNeeds } from './modules/needed-files.ts';
import type { PartContext, PluginDraft } from './part.ts';
import { parts } from './parts.ts';
import { NameClaims } from './source/conventions.ts';
import { allowNamedFiles, reportIgnored } from './source/ignored.ts';
import { readUserConfig } from './user-config.ts';
import { readVersion } from './version.ts';

/** Turns a project's source into an artifact's files. A later compilation redoes only what has changed. */
export class Compiler {
  readonly #options: BuilderOptions;
  readonly #configs: ConfigLoader;
  readonly #graph = new ModuleGraph();
  readonly #checks = new EmittedChecks();
  readonly #credentials = new CredentialScan();
  readonly #appBuilds = new BuildMemo<AppBuild>();
  readonly #handlerBuilds = new BuildMemo<CommonJsBuild>();
  readonly #definitions: DefinitionReader;
  #tree: SourceTree | undefined;

  constructor(options: BuilderOptions) {
    this.#options = options;
    this.#configs = new ConfigLoader(options.pool);
    this.#definitions = new DefinitionReader(options.pool, 'AB4104');
  }

  /** Writes to `stage` only what it needs to load. The caller writes the rest, if it wants the result. */
  async compile(stage: Stage): Promise<Compilation> {
    const { root, observer, original } = this.#options;
    const tree = new SourceTree(root, observer, this.#tree, original);
    this.#tree = tree;
    const problems = new Problems();
    const plugin = await this.#compile(tree, stage, problems).catch((error: unknown) => {
      problems.add(failureDiagnostic(error));
      return undefined;
    });
    return { diagnostics: problems.diagnostics, revision: tree.revision(), plugin };
  }

  async #compile(tree: SourceTree, stage: Stage, problems: Problems): Promise<CompiledPlugin | undefined> {
    const version = problems.attempt(() => readVersion(tree));
    const config = await this.#configs.load(tree, new Stage(`${stage.root}.config`), problems);
    if (!config || !version) return undefined;
    allowNamedFiles(tree, config);
    const wanted = this.#options.targets ?? config.targets ?? hostIds;
    const context: PartContext = {
      tree,
      config,
      problems,
      appBuilds: this.#appBuilds,
      handlerBuilds: this.#handlerBuilds,
      identity: { name: config.plugin.name, version },
      userConfig: readUserConfig({ tree, config, problems }),
      targets: targetIds.filter((target) => wanted.includes(target)),
    };
    const plugin = await this.#runParts(context, stage);
    problems.add(...reportIgnored(tree, config, plugin.files));
    if (problems.failed) return undefined;
    this.#graph.sweep();
    this.#definitions.sweep();
    this.#appBuilds.sweep();
    this.#handlerBuilds.sweep();

    const paths = new NameClaims();
    for (const { path, sourceInputs } of plugin.files) paths.claim(path, sourceInputs[0] ?? path);
    const manifest = createManifest(context, plugin);
    const manifestFile = emitJson(manifestName, manifest, []);
    const files = [...plugin.files, manifestFile];
    problems.add(...this.#credentials.run(tree, config, files));
    // Before the checks whose frames could show the credential.
    if (problems.failed) return undefined;
    const found = this.#checks.run(manifest, plugin.files, tree, problems.diagnostics);
    // An accepted error does not stop the build. Faults of the acceptances themselves are told after it.
    problems.add(
      ...(await withAcceptances(tree.root, found, { checks: [], hosts: [] })).slice(0, found.length),
    );
    if (problems.failed) return undefined;
    return {
      manifest,
      manifestDigest: manifestFile.sha256,
      files,
      distPath: config.output?.distPath ?? 'artifact',
      dev: config.dev ?? {},
    };
  }

  async #runParts(context: PartContext, stage: Stage): Promise<PluginDraft> {
    const { tree, problems } = context;
    const plans = parts.flatMap((part) => problems.attempt(() => part(context)) ?? []);
    const sources = [...new Set(plans.flatMap(({ definitions }) => definitions ?? []))];
    const chunks = plans.flatMap((plan) => plan.chunks ?? []);
    const compiled = [...new Set([...sources, ...plans.flatMap((plan) => plan.modules ?? [])])];
    const placed = new Map(plans.flatMap((plan) => [...(plan.placed?.paths ?? [])]));
    for (const source of compiled) placed.delete(source);
    const pathOf = (source: string): string => placed.get(source) ?? modulePath(source);
    const entries = [...compiled, ...plans.flatMap((plan) => plan.placed?.entries ?? [])];
    const linking = this.#graph.link(
      tree,
      { sources: entries, chunks, pathOf, config: context.config },
      problems,
    );
    const reading = linking.then((modules) => {
      const read = this.#definitions.read({ projectRoot: tree.root, sources, modules, stage, problems });
      // The reader has taken one warm process. Another gets ready for the first run meanwhile.
      this.#options.pool.warmAhead(modules.files);
      return read;
    });
    const preparing = Promise.all(plans.map((plan) => plan.prepare?.(linking)));
    // Neither may still be at work when the other's failure ends the build.
    await Promise.allSettled([reading, preparing]);
    const [modules, exports] = await Promise.all([linking, reading, preparing]);
    const plugin: PluginDraft = {
      files: [...modules.files],
      systems: modules.systems,
      routes: { servers: [], events: [], cli: [], scripts: [], providers: [], layouts: [] },
      documents: [],
      executables: { mcpServers: [], hooks: [], bins: [], scripts: [] },
      drops: [],
      projections: [],
    };
    for (const plan of plans) problems.attempt(() => plan.emit(exports, plugin));
    const { packages, sources: needed } = modules.needs;
    const allowed = context.config.allow?.packages ?? [];
    const unmet = packages.filter(({ name }) => !allowed.includes(name));
    problems.add(
      ...unmet.map(({ diagnostic }) => diagnostic),
      ...sourceNeeds(tree, needed, plugin.files, allowed, pathOf),
    );
    return plugin;
  }
}
