import { definePrompt } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
import { readDecisions } from '../../../lib/decisions.ts';
import { workspaceRoot } from '../../../lib/workspace.ts';

export default definePrompt(
  {
    description: 'Asks for a review of the uncommitted changes against the decision log.',
    inputSchema: z.object({ focus: z.string().optional().describe('What to look at hardest') }),
  },
  async ({ focus }) => {
    const decisions = await readDecisions(await workspaceRoot());
    return (
      <Agent.Result>
        <Agent.Text>
          Review my uncommitted changes. Name each place where they go against a recorded decision.
        </Agent.Text>
        {focus ? <Agent.Text>Look hardest at: {focus}</Agent.Text> : null}
        <Agent.Markdown>
          {decisions.map(({ title, path }) => `- ${title} (${path})`).join('\n') ||
            'No decision is recorded yet.'}
        </Agent.Markdown>
      </Agent.Result>
    );
  },
);
