import { defineResource } from 'agent-bundle/routes';
import { readDecisions } from '../../../lib/decisions.ts';
import { workspaceRoot } from '../../../lib/workspace.ts';

export default defineResource(
  {
    uri: 'repo://decisions/{number}',
    mimeType: 'text/markdown',
    description: 'One decision from the log, by its number.',
  },
  async ({ number }) => {
    const decisions = await readDecisions(await workspaceRoot());
    const decision = decisions.find((each) => each.number === Number(number));
    if (!decision) throw new Error(`The log has no decision ${number}.`);
    return decision.markdown;
  },
);
