import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
import { changeTicket, getTicket } from '../../../lib/tracker.ts';

const form = z.object({
  resolution: z.enum(['fixed', 'duplicate', 'declined']).meta({ title: 'Resolution' }),
});

export default defineTool(
  {
    description: 'Closes a ticket, after asking the user how it was resolved.',
    inputSchema: z.object({ id: z.int().positive() }),
  },
  async ({ id }, { ask }) => {
    const { title } = await getTicket(id);
    const answer = await ask(`Close ticket ${id}, "${title}"?`, form);
    if (answer.action !== 'accept') return `The user left ticket ${id} as it is.`;
    const { resolution } = await changeTicket(id, { status: 'closed', ...answer.value });
    return `Closed ticket ${id} as ${resolution}.`;
  },
);
