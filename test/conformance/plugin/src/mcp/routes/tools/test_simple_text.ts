import { defineTool } from 'agent-bundle/routes';

export default defineTool({ description: 'Gives text.' }, () => 'Some text.');
