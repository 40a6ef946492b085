import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';

export default defineTool({ description: 'Gives a resource.' }, () => (
  <Agent.Resource uri="test://static-text" mimeType="text/plain" text="Some text." />
));
