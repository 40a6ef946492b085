import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { png } from '../../../../lib/samples.ts';

export default defineTool({ description: 'Gives an image.' }, () => <Agent.Image {...png} />);
