import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Invocation, InvocationRequest } from '../../generated/types.ts';
import { findProjectRoot } from '../compiler/project-root.ts';
import { openProject } from '../epochs/project.ts';
import type { Project } from '../epochs/types.ts';
import { createChildPool } from '../processes/pool.ts';
import type { Reporter } from '../trace/types.ts';
import { createInvocations } from './service.ts';

export interface LocalBuild {
  readonly project: Project;
  invoke(request: InvocationRequest, signal?: AbortSignal): Promise<Invocation>;
  close(): Promise<void>;
}

const unheard: Reporter = { event: () => undefined, trace: () => undefined, log: () => undefined };

/** Builds once into a temporary folder, and runs routes from it as the dev server would. */
export async function openLocalBuild(root: string): Promise<LocalBuild> {
  const projectRoot = findProjectRoot(root);
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'agent-bundle-')));
  const pool = createChildPool({ directory: join(scratch, 'pool') });
  const project = openProject({
    root: projectRoot,
    pool,
    reporter: unheard,
    watch: false,
    directory: join(scratch, 'epochs'),
  });
  const invocations = createInvocations({ project, pool, reporter: unheard });
  await project.settled();
  return {
    project,
    async invoke(request, signal) {
      const { running, finished } = await invocations.start(request);
      // A run that has just ended refuses the cancellation, and then there is nothing left to stop.
      const cancel = (): void => void invocations.cancel(running.id).catch(() => undefined);
      if (signal?.aborted) cancel();
      signal?.addEventListener('abort', cancel);
      return finished.finally(() => signal?.removeEventListener('abort', cancel));
    },
    async close() {
      await invocations.close();
      await Promise.all([project.close(), pool.close()]);
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
