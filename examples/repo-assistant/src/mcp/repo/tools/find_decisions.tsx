import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
import { readDecisions } from '../../../lib/decisions.ts';
import { directoryInput, workspaceRoot } from '../../../lib/workspace.ts';

export default defineTool(
  {
    title: 'Find decisions',
    description:
      "Searches the project's decision log. Use it before proposing a change of design, library or convention.",
    annotations: { readOnlyHint: true },
    inputSchema: z.object({
      query: z
        .string()
        .default('')
        .describe('Words that must all appear. Leave it empty for every decision.'),
      directory: directoryInput,
    }),
  },
  async ({ query, directory }) => {
    const words = query.toLowerCase().split(/\s+/);
    const decisions = await readDecisions(await workspaceRoot(directory));
    const found = decisions.filter(({ markdown }) =>
      words.every((word) => markdown.toLowerCase().includes(word)),
    );
    return (
      <Agent.Result>
        <Agent.Text>{`Decisions that match: ${found.length} of ${decisions.length}.`}</Agent.Text>
        {found.map(({ path, markdown }) => (
          <Agent.Markdown key={path}>{markdown}</Agent.Markdown>
        ))}
      </Agent.Result>
    );
  },
);
