import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';

export default defineTool(
  { description: 'Asks the model.', inputSchema: z.object({ prompt: z.string() }) },
  async ({ prompt }, { sample }) => (await sample(prompt, { maxTokens: 100 })).text,
);
