import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { withLock } from '../../base/files/lock.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';

/** One lock for a whole home, since all its plugins share the host's settings files. */
export async function withHostLock<Value>(
  host: HostInstall,
  env: Environment,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  // Codex refuses a home that does not exist.
  mkdirSync(host.home(env), { recursive: true, mode: 0o700 });
  try {
    return await withLock(join(host.home(env), 'agent-bundle.lock'), work);
  } catch (error) {
    // The system's message for a failed write names no path.
    if (!(error instanceof Error && 'code' in error && (error.code === 'ENOSPC' || error.code === 'EDQUOT')))
      throw error;
    const recovery = 'Free some space, and run the command again.';
    throw new DiagnosticError('AB4900', `There is no room in ${host.home(env)}.`, { recovery });
  }
}
