import type { ProviderContext } from 'agent-bundle/runtime';
import { git } from '../lib/git.ts';

declare module 'agent-bundle/runtime' {
  interface Providers {
    branch: string | undefined;
  }
}

/** The branch that the user is on, if the host says where they work. */
export default async function branch({ workspace }: ProviderContext): Promise<string | undefined> {
  if (workspace.state !== 'available') return undefined;
  const name = await git(workspace.value.root, 'branch', '--show-current').catch(() => '');
  return name.trim() || undefined;
}
