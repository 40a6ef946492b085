import { setTimeout as delay } from 'node:timers/promises';
import { defineTool } from 'agent-bundle/routes';

export default defineTool({ description: 'Reports progress.' }, async (_input, { progress }) => {
  for (const completed of [0, 50, 100]) {
    await progress.report({ completed, total: 100 });
    await delay(50);
  }
  return 'Done.';
});
