import { definePrompt } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { png } from '../../../../lib/samples.ts';

export default definePrompt({ description: 'Has an image.' }, () => <Agent.Image {...png} />);
