import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest, RunState } from '../../../../generated/types.ts';
import type { Environment } from '../../../hosts/contract/install.ts';
import type { Seed } from '../../../invoke/invocations/seeded-run.ts';
import { statePlaces } from '../../../invoke/invocations/stored-state.ts';
import { seedVariable } from '../../../runtime/entry-observer.ts';
import { fileStore } from '../../../runtime/state/file-store.ts';

/** The state of one conversation in a host, which starts as a fixture's seed. */
export interface HostState {
  /** For the host, which passes it on to hooks and servers. */
  readonly env: Environment;
  /** Drops what has been committed, and starts again from `seed`. */
  reset(seed: Seed): void;
  /** The newest commit, or revision 0. A state that lives in memory gives nothing. */
  read(workspace: string): Stored | undefined;
}

export type Stored = Pick<RunState['after'], 'revision'> & { readonly state?: unknown };

export function openHostState(folder: string, manifest: Manifest): HostState {
  const [file, root] = [join(folder, 'seed.json'), join(folder, 'state')];
  return {
    env: { [seedVariable]: file, AGENT_BUNDLE_STATE_ROOT: root },
    reset(seed) {
      // By a rename, since a hook in the background may be reading it.
      writeFileSync(`${file}.draft`, JSON.stringify(seed));
      renameSync(`${file}.draft`, file);
      rmSync(root, { recursive: true, force: true });
    },
    read(workspace) {
      const [place] = statePlaces(manifest, root, workspace);
      if (!place) return undefined;
      const head = fileStore(place.folder).head();
      return { revision: head?.receipt.revision ?? 0, state: head?.state };
    },
  };
}
