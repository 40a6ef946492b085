import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
import { search } from '../../../lib/search.ts';
import { listTickets, ticketSchema } from '../../../lib/tracker.ts';

export default defineTool(
  {
    description: 'Finds tickets by the words of their title and text, the best match first.',
    annotations: { readOnlyHint: true },
    app: 'board',
    inputSchema: z.object({ query: z.string().default('').describe('Words to find. Empty lists all.') }),
    resultSchema: z.object({ query: z.string(), tickets: z.array(ticketSchema) }),
  },
  async ({ query }, { userConfig }) => ({
    query,
    tickets: search(await listTickets(), query).slice(0, userConfig.limit),
  }),
);
