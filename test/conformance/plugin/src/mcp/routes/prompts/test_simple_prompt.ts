import { definePrompt } from 'agent-bundle/routes';

export default definePrompt({ description: 'Has no arguments.' }, () => 'Say hello.');
