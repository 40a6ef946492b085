/** The source of an event module, whose handler is on line 3. */
export function eventSource(call: string, handler: string, config = '') {
  return `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.${call}({ ${config} }, ${handler});
`;
}
