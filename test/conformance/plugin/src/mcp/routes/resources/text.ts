import { defineResource } from 'agent-bundle/routes';

export default defineResource({ description: 'A text.', uri: 'test://static-text' }, () => 'Some text.');
