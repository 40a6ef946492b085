import { definePrompt } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export default definePrompt(
  { description: 'Has a resource.', inputSchema: z.object({ resourceUri: z.string() }) },
  ({ resourceUri }) => <Agent.Resource uri={resourceUri} mimeType="text/plain" text="Some text." />,
);
