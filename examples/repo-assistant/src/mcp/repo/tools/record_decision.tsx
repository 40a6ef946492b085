import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
import { addDecision } from '../../../lib/decisions.ts';
import { directoryInput, workspaceRoot } from '../../../lib/workspace.ts';

export default defineTool(
  {
    title: 'Record a decision',
    description:
      "Adds a decision to the project's log in docs/decisions. Use it once the user has settled a choice that later work must respect.",
    annotations: { readOnlyHint: false, destructiveHint: false },
    inputSchema: z.object({
      title: z.string().trim().min(1).max(120).describe('The decision, in one line'),
      reason: z.string().trim().min(1).describe('Why it was taken'),
      rejected: z.array(z.string()).default([]).describe('Each alternative, and why it lost'),
      directory: directoryInput,
    }),
    resultSchema: z.object({ number: z.int(), path: z.string() }),
  },
  async ({ title, reason, rejected, directory }) => {
    const alternatives = rejected.map((alternative) => `- ${alternative}`).join('\n');
    const body = `## Why\n\n${reason}${alternatives && `\n\n## Rejected\n\n${alternatives}`}`;
    const { number, path } = await addDecision(
      await workspaceRoot(directory),
      title.replace(/\s+/g, ' '),
      body,
    );
    return (
      <Agent.Result value={{ number, path }}>
        <Agent.Text>Recorded in {path}.</Agent.Text>
        <Agent.Resource name={title} uri={`repo://decisions/${number}`} mimeType="text/markdown" />
      </Agent.Result>
    );
  },
);
