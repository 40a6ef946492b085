import { defineTool } from 'agent-bundle/routes';
import { addressBook } from '../../../../lib/samples.ts';

// A derived schema would not name its dialect.
export default defineTool(
  { description: 'Has a schema with a definition.', inputJsonSchema: addressBook },
  () => 'Done.',
);
