import { defineResource } from 'agent-bundle/routes';

export default defineResource(
  { description: 'The data of one id.', uri: 'test://template/{id}/data' },
  ({ id }) => ({ id }),
);
