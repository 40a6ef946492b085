import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';

export default defineTool(
  { description: 'Asks the user.', inputSchema: z.object({ message: z.string() }) },
  ({ message }, { ask }) => ask(message, z.object({ username: z.string(), email: z.string() })),
);
