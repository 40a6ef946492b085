import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import type { HeldLock } from '../../base/net/lock.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { saveBrowserKey } from './browser-key.ts';

const checkMs = 1000;

interface Restorable {
  readonly project: Project;
  readonly lock: HeldLock;
  readonly browserKey: string;
  readonly reporter: Reporter;
}

/**
 * Puts back what `git clean` takes with the work directory, until the returned function is called.
 * A new epoch brings the rest with it: the hosts' installs, and the address that hooks report to.
 */
export function keepRestoring({ project, lock, browserKey, reporter }: Restorable): () => void {
  const warn = (kind: string, summary: string): void =>
    reporter.log({ producer: 'project', kind, level: 'warning', summary });
  /** Source that does not build must not be built again each second. */
  let lostEpochId: string | undefined;

  function hasLostEpoch(): boolean {
    const epoch = project.active()?.epoch;
    if (!epoch || epoch.id === lostEpochId || existsSync(join(project.root, epoch.manifestPath)))
      return false;
    lostEpochId = epoch.id;
    return true;
  }

  function check(): void {
    if (hasLostEpoch()) void project.rebuild();
    try {
      if (!lock.restore()) return;
      const { code, message, recovery } = diagnostic('AB8301', '.agent-bundle was deleted.');
      warn('work-directory.lost', `${code} ${message} ${recovery}`);
      // A build that ran during the deletion may have published an epoch with holes.
      void project.rebuild();
      saveBrowserKey(project.root, browserKey);
    } catch (error) {
      warn('lock.lost', `The dev lock was deleted and cannot be restored: ${errorMessage(error)}`);
    }
  }

  const timer = setInterval(check, checkMs);
  return () => clearInterval(timer);
}
