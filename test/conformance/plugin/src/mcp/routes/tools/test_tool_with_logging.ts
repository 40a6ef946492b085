import { setTimeout as delay } from 'node:timers/promises';
import { defineTool } from 'agent-bundle/routes';

export default defineTool({ description: 'Logs as it works.' }, async (_input, { log }) => {
  for (const step of [0, 50, 100]) {
    log('info', `At ${step}.`);
    await delay(50);
  }
  return 'Done.';
});
