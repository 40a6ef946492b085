import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
import { readDecisions } from '../../lib/decisions.ts';
import { workspaceRoot } from '../../lib/workspace.ts';

export default defineCommand(
  {
    description: 'List the latest decisions as JSON',
    aliases: ['ls'],
    inputSchema: z.object({ limit: z.int().min(1).default(20).describe('How many to list') }),
  },
  async ({ limit }) => {
    const decisions = await readDecisions(await workspaceRoot());
    return decisions.slice(-limit).map(({ number, title, path }) => ({ number, title, path }));
  },
);
