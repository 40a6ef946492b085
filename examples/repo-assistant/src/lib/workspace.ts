import { resolve } from 'node:path';
import { agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export const directoryInput = z
  .string()
  .optional()
  .describe('The absolute path of the project. Needed only where the host does not say.');

/** The folder that the user works in. */
export async function workspaceRoot(directory?: string): Promise<string> {
  const { workspace } = await agent();
  if (workspace.state === 'available') return resolve(workspace.value.root, directory ?? '.');
  if (directory) return directory;
  throw new Error("This host does not say where the project is. Pass the project's path as `directory`.");
}
