import { defineCliProjection } from 'agent-bundle/routes';
import type recordDecision from './record_decision.tsx';

export default defineCliProjection<typeof recordDecision>({
  command: ['decisions', 'add'],
  description: "Add a decision to the project's log",
  positionals: ['title'],
  flags: {
    reason: { name: 'why' },
    directory: { aliases: ['C'], description: 'The project, if it is not the working folder' },
  },
});
