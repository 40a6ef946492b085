import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../files/lock.ts';
import type { Environment, HostInstall } from '../hosts/install-types.ts';

/** One lock for a whole home, since all its plugins share the host's files of settings. */
export function withHostLock<Value>(
  host: HostInstall,
  env: Environment,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  // Codex refuses a home that does not exist.
  mkdirSync(host.home(env), { recursive: true, mode: 0o700 });
  return withLock(join(host.home(env), 'agent-bundle.lock'), work);
}
