import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';

export const handoffSchema = z.object({
  note: z.string(),
  branch: z.string().optional(),
  leftAt: z.string(),
});

/** The last handoff note of each project. It is private to the user, so it stays out of the repository. */
const handoffs = defineState({
  id: 'handoffs',
  lifetime: 'user',
  schema: z.record(z.string(), handoffSchema),
  initial: {},
  events: { left: z.object({ root: z.string(), handoff: handoffSchema }) },
  reduce: (state, { payload }) => ({ ...state, [payload.root]: payload.handoff }),
});

declare module 'agent-bundle/runtime' {
  interface Register {
    state: typeof handoffs;
  }
}

export default handoffs;
