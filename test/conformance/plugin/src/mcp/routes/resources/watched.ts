import { defineResource } from 'agent-bundle/routes';

export default defineResource(
  { description: 'Can be subscribed to.', uri: 'test://watched-resource' },
  () => 'Some text.',
);
