export const files = {
  'src/events/session/start.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.session.start({}, () => <Agent.Context>apricot</Agent.Context>);`,
};
