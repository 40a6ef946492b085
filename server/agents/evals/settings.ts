import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { configPath, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { refuseAny } from './refusals.ts';

export interface Settings {
  readonly runsDir: string;
  /** Folders of the project that hold what agent-bundle wrote, and so are no part of a Skill version. */
  readonly outputs: readonly string[];
}

async function loadConfig(root: string): Promise<Config | undefined> {
  const text = readFileSync(join(root, configPath), 'utf8');
  // Evaluating the config takes a process. One that neither names these keys nor imports a file has none.
  if (!/\b(evals|output)\b|['"]\.\.?\//.test(text)) return undefined;
  const [{ ConfigLoader }, { Problems }, { SourceTree }, { Stage }, { createChildPool }] = await Promise.all([
    import('../../compile/compiler/config.ts'),
    import('../../base/diagnostics/problems.ts'),
    import('../../base/source/source-tree.ts'),
    import('../../plugin/artifact/stage.ts'),
    import('../../compile/pool/pool.ts'),
  ]);
  const scratch = await openScratch();
  const pool = createChildPool({ directory: scratch.path('pool'), size: 0 });
  try {
    const problems = new Problems();
    const config = await new ConfigLoader(pool).load(
      new SourceTree(root),
      new Stage(scratch.path('stage')),
      problems,
    );
    // Otherwise a broken project stays open to `skill switch`, which may be what mends it.
    if (!config && /\bevals\b/.test(text))
      refuseAny(problems.diagnostics.map((found) => ({ ...found, frame: undefined })));
    return config;
  } finally {
    await pool.close();
    await scratch.remove();
  }
}

export async function readSettings(root: string): Promise<Settings> {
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
