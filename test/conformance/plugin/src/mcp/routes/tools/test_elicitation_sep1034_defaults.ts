import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';

const form = z.object({
  name: z.string().default('John Doe'),
  age: z.int().default(30),
  score: z.number().default(95.5),
  status: z.enum(['active', 'inactive', 'pending']).default('active'),
  verified: z.boolean().default(true),
});

export default defineTool({ description: 'Asks with defaults.' }, (_input, { ask }) =>
  ask('Fill this in.', form),
);
