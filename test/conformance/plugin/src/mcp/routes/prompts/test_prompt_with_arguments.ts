import { definePrompt } from 'agent-bundle/routes';
import { z } from 'zod';

export default definePrompt(
  {
    description: 'Has two arguments.',
    inputSchema: z.object({ arg1: z.string(), arg2: z.string() }),
    complete: { arg1: ['testing', 'other'] },
  },
  ({ arg1, arg2 }) => `Compare ${arg1} with ${arg2}.`,
);
