import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';

export default defineTool({ description: 'Gives a resource.' }, () => (
  <Agent.Resource name="text" uri="test://static-text" />
));
