import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
import { directoryInput, workspaceRoot } from '../../../lib/workspace.ts';
import { handoffSchema } from '../../../state.ts';

export default defineTool(
  {
    title: 'Handoff note',
    description:
      'Reads the note that the last session left about unfinished work in this project. Give `note` to replace it.',
    annotations: { readOnlyHint: false },
    inputSchema: z.object({
      note: z.string().trim().min(1).max(2000).optional().describe('What is done, and what comes next'),
      directory: directoryInput,
    }),
    resultSchema: z.object({ handoff: handoffSchema.nullable() }),
  },
  async ({ note, directory }, { invocation, provider, state }) => {
    const root = await workspaceRoot(directory);
    if (!note) return { handoff: (await state.read()).state[root] ?? null };
    const branch = directory ? undefined : await provider('branch');
    const handoff = { note, branch, leftAt: invocation.startedAt };
    await state.dispatch('left', { root, handoff }, { idempotencyKey: invocation.id });
    return { handoff };
  },
);
