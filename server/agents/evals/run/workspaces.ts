import { existsSync, linkSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { EvalSlot } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { removeTree } from '../../../base/files/scratch.ts';
import { guardFolder } from '../../../base/processes/groups.ts';
import { Stage } from '../../../plugin/artifact/stage.ts';
import type { AgentTask, BuiltPlugin } from '../../runs/types.ts';
import { cached } from '../collections.ts';
import type { EvalProject } from '../project.ts';
import type { Content } from '../source/types.ts';
import { writeFileInto } from '../store/objects.ts';
import { digestFiles, type Version } from '../store/snapshots.ts';
import { materialize } from '../version-files.ts';
import type { Launch } from './admission.ts';
import { requireOwnCode } from './built-code.ts';
import { parts } from './keep.ts';
import { digestOf } from './keys.ts';

export interface Place extends Pick<AgentTask, 'workspace' | 'stateDir' | 'privateDir'> {
  /** The parent of the other three. */
  readonly folder: string;
}

export function removeFolder(folder: string): void {
  try {
    removeTree(folder);
  } catch {
    // An agent can leave what cannot be deleted. That is no reason to lose its sample.
  }
}

/** Named for the run, so that what a killed run left can be found. */
export const workspacesFolder = (runId: string): string =>
  join(realpathSync.native(tmpdir()), `agent-bundle-${runId}`);

/** Nests `folder` below links to each `node_modules` above the project, as a workspace's packages need. */
function belowPackages(root: string, folder: string): string {
  const parent = dirname(root);
  if (parent === root) return folder;
  const outer = belowPackages(parent, folder);
  if (!existsSync(join(parent, 'node_modules'))) return outer;
  const inner = join(outer, 'in');
  mkdirSync(inner, { recursive: true });
  symlinkSync(join(parent, 'node_modules'), join(inner, 'node_modules'), 'junction');
  return inner;
}

async function buildVersion(project: EvalProject, version: Version, folder: string): Promise<BuiltPlugin> {
  const name = basename(project.root);
  const sourceDir = join(belowPackages(project.root, join(folder, 'source')), name);
  const original = materialize(project, version, sourceDir);
  const { compileProject } = await import('../../../compile/epochs/build.ts');
  const { plugin, diagnostics } = await compileProject({ root: sourceDir, plugin: project.plugin, original });
  // A plain plugin runs with its mistakes, but one in another encoding is not what its author wrote.
  const garbled = diagnostics.find(({ code, severity }) => code === 'AB4012' && severity === 'error');
  if (!plugin || garbled) {
    const fault = garbled ?? diagnostics.find(({ severity }) => severity === 'error');
    const { code: _, message, ...place } = fault ?? {};
    throw new DiagnosticError('AB8082', `The version does not build: ${message}`, place);
  }
  if (plugin.manifest.origin) {
    const ignored = plugin.files.filter((file) => file.ignored).map(({ path }) => path);
    requireOwnCode(project, version, original, ignored);
  }
  const stage = new Stage(join(folder, 'plugin', name), { readOnly: true });
  stage.write(plugin.files);
  return {
    sourceDir,
    artifact: { root: stage.root, manifest: plugin.manifest, manifestDigest: plugin.manifestDigest },
  };
}

/** A run's temporary folders: one for each sample, and the versions that they share. Each is made when first needed. */
export class Workspaces {
  readonly #project: EvalProject;
  readonly #launch: Launch;
  readonly #folder: string;
  readonly #plugins = new Map<string, Promise<BuiltPlugin>>();
  #places = 0;
  #release?: () => void;

  constructor(project: EvalProject, launch: Launch) {
    this.#project = project;
    this.#launch = launch;
    this.#folder = workspacesFolder(launch.plan.id);
  }

  get includedSkills(): string[] {
    return this.#launch.plan.include.map((folder) => join(this.#folder, 'eval', folder));
  }

  /** Does some work in a fresh folder. */
  async use<Value>(work: (place: Place) => Promise<Value>): Promise<Value> {
    if (this.#places++ === 0) this.#open();
    const folder = join(this.#folder, String(this.#places));
    const place = {
      folder,
      workspace: join(folder, parts.workspace),
      stateDir: join(folder, parts.state),
      privateDir: join(folder, 'private'),
    };
    for (const path of [folder, place.workspace, place.privateDir]) mkdirSync(path);
    try {
      return await work(place);
    } finally {
      removeFolder(folder);
    }
  }

  /** Undefined for the baseline. */
  async plugin(digest: string): Promise<BuiltPlugin | undefined> {
    const version = this.#launch.versions.get(digest);
    const folder = join(this.#folder, digest.slice(0, 12));
    return version && cached(this.#plugins, digest, () => buildVersion(this.#project, version, folder));
  }

  /** `files` are those of `.workbench/` that a script is given. */
  variables(
    { workspace }: Place,
    { caseId, index }: EvalSlot,
    files: readonly Content[],
    plugin?: BuiltPlugin,
  ): Record<string, string> {
    const view = this.#view(caseId, files);
    // Unset, the baseline's `$SKILL_DIR/x` would be `/x`.
    const empty = join(this.#folder, 'empty');
    return {
      CASE_ID: caseId,
      SAMPLE_INDEX: String(index),
      CASE_DIR: join(view, 'cases', caseId),
      EVAL_DIR: view,
      OUTPUT_DIR: join(workspace, 'output'),
      SKILL_DIR: plugin?.sourceDir ?? empty,
      PLUGIN_DIR: plugin?.artifact.root ?? empty,
    };
  }

  close(): void {
    if (this.#places > 0) removeFolder(this.#folder);
    this.#release?.();
  }

  /** A folder that shows a script these files of `.workbench/`, and no others. */
  #view(caseId: string, files: readonly Content[]): string {
    const view = join(this.#folder, `eval-${digestOf([caseId, digestFiles(files)]).slice(0, 12)}`);
    if (existsSync(view)) return view;
    mkdirSync(join(view, 'cases', caseId), { recursive: true });
    for (const { path } of files) {
      mkdirSync(dirname(join(view, path)), { recursive: true });
      linkSync(join(this.#folder, 'eval', path), join(view, path));
    }
    return view;
  }

  #open(): void {
    mkdirSync(this.#folder, { mode: 0o700 });
    this.#release = guardFolder(this.#folder);
    mkdirSync(join(this.#folder, 'empty'));
    for (const file of this.#launch.content.files)
      writeFileInto(join(this.#folder, 'eval'), file, { readOnly: true });
  }
}
