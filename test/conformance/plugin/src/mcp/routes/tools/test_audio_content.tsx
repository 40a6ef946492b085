import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { wav } from '../../../../lib/samples.ts';

export default defineTool({ description: 'Gives a sound.' }, () => <Agent.Audio {...wav} />);
