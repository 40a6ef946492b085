import { defineTool } from 'agent-bundle/routes';

export default defineTool({ description: 'Answers on the stream that asked.' }, () => 'Done.');
