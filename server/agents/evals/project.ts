import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { withLock } from '../../base/files/lock.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { ensurePrivateFolder, ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import { SourceTree } from '../../base/source/source-tree.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import { configPath, findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { refuseAny } from './refusals.ts';
import { Store } from './store/store.ts';

interface Settings {
  /** Where evidence and versions are kept. */
  readonly runsDir: string;
  /** Folders of the project that hold what agent-bundle wrote, and so are no part of a Skill version. */
  readonly outputs: readonly string[];
}

async function loadConfig(root: string): Promise<Config | undefined> {
  const text = readFileSync(join(root, configPath), 'utf8');
  // Evaluating the config takes a process. One that neither names these keys nor imports a file has none.
  if (!/\b(evals|output)\b|['"]\.\.?\//.test(text)) return undefined;
  const { ConfigLoader } = await import('../../compile/compiler/config.ts');
  const { createChildPool } = await import('../../compile/pool/pool.ts');
  const scratch = await openScratch();
  const pool = createChildPool({ directory: scratch.path('pool'), size: 0 });
  try {
    const problems = new Problems();
    const stage = new Stage(scratch.path('stage'));
    const config = await new ConfigLoader(pool).load(new SourceTree(root), stage, problems);
    // A broken config that does not set `evals` is let through, since `skill switch` may be what mends it.
    if (!config && /\bevals\b/.test(text))
      refuseAny(problems.diagnostics.map((found) => ({ ...found, frame: undefined })));
    return config;
  } finally {
    await pool.close();
    await scratch.remove();
  }
}

async function readSettings(root: string): Promise<Settings> {
  if (isPlainPlugin(root)) return { runsDir: workPath(root, 'runs'), outputs: [] };
  const { evals, output } = (await loadConfig(root)) ?? {};
  const runsDir = resolve(root, evals?.runsDir ?? workPath(root, 'runs'));
  const inner = relativeInside(root, runsDir);
  let existing = runsDir;
  while (!existsSync(existing)) existing = dirname(existing);
  if (!inner || !realPathInside(root, existing) || /^\.workbench(\/|$)/.test(inner)) {
    const message = '`evals.runsDir` must be a folder inside the project, and outside .workbench/.';
    throw new DiagnosticError('AB8079', message, { sourcePath: configPath });
  }
  const built = relativeInside(root, resolve(root, output?.distPath ?? 'artifact'));
  return { runsDir, outputs: built ? [inner, built] : [inner] };
}

/** What every part of the engine works on. */
export interface EvalProject extends Settings {
  readonly root: string;
  /** Which of the marketplace entries that share the root is meant. */
  readonly plugin?: string;
  readonly store: Store;
}

export async function openProject(folder: string, chosen?: string): Promise<EvalProject> {
  const root = findProjectRoot(folder, chosen);
  const settings = await readSettings(root);
  // A version holds the marketplace only when the plugin shares its folder.
  const plugin = root === realpathSync.native(folder) ? chosen : undefined;
  return { ...settings, root, plugin, store: new Store(settings.runsDir) };
}

const storeEntries = [
  '/.gitignore',
  '/run_*/',
  '/executions/',
  '/grades/',
  '/skills/',
  '/evals/',
  '/objects/',
];

/** The store, once it is owner-only and hidden from git. Reading makes no folder. */
export function writableStore({ root, store }: EvalProject): Store {
  ensureWorkDirectory(root);
  // The user may keep files of their own in it.
  ensurePrivateFolder(store.folder, storeEntries);
  return store;
}

/** Keeps a switch, a merge, a prune and the start of a run apart. */
export function withStoreLock<Value>(
  project: EvalProject,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  return withLock(join(ensureWorkDirectory(project.root), 'evals.lock'), work);
}
