import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';

export default defineTool({ description: 'Fails.' }, () => (
  <Agent.Error code="asked" message="It failed, as asked." />
));
