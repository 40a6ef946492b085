import { defineResource } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { png } from '../../../../lib/samples.ts';

export default defineResource({ description: 'An image.', uri: 'test://static-binary' }, () => (
  <Agent.Image {...png} />
));
