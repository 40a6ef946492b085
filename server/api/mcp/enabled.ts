import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { importWithBundler } from '../../compile/compiler/allocator.ts';
import type { ChildPool } from '../../compile/pool/pool.ts';
import { configPath, isPlainPlugin } from '../../plugin/layout/project-root.ts';

/** Whether the config's text has the setting, or loads a module that may. */
function maySetIt(source: string): boolean {
  const rest = source.replace(/\bimport\b[^'"]*['"]agent-bundle\/config['"]/g, '');
  return /\b(agentApi|import|require|from\s*['"])/.test(rest);
}

/** Whether the config has `dev.agentApi`. It need not build for that: an agent may be there to mend the build. */
export async function isEnabledByConfig(
  { root, pool, reporter }: { root: string; pool: ChildPool; reporter: Reporter },
  hasToken: boolean,
): Promise<boolean> {
  if (isPlainPlugin(root)) return false;
  // Evaluating the config delays the start, so only a project that may want the API pays for it.
  if (!hasToken && !maySetIt(readFileSync(join(root, configPath), 'utf8'))) return false;
  const { readConfig } = await importWithBundler(() => import('../../compile/compiler/read-config.ts'));
  const config = await readConfig(root, pool);
  if (config) return config.dev?.agentApi === true;
  const { code, message, recovery } = diagnostic('AB8294', 'The config has errors, so the Agent API is off.');
  const summary = `${code}: ${message} ${recovery}`;
  reporter.log({ producer: 'project', kind: 'agent-api.off', level: 'warning', summary });
  return false;
}
