import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { png } from '../../../../lib/samples.ts';

export default defineTool({ description: 'Gives three kinds of content.' }, () => (
  <Agent.Result>
    <Agent.Text>Some text.</Agent.Text>
    <Agent.Image {...png} />
    <Agent.Resource uri="test://static-text" mimeType="text/plain" text="Some text." />
  </Agent.Result>
));
