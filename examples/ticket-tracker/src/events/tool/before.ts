import { events } from 'agent-bundle/routes';

// It sees every shell command, so it runs in the plugin's server, and the host starts no process for it.
export default events.tool.before({ tools: ['shell'], runtime: 'shared' }, ({ canonical }) => {
  const command = String(canonical.payload.toolInput?.value.command);
  // It reads no option, since one that is not set would have it refuse every command.
  if (/\bTICKET_TRACKER_(TOKEN|URL)\b/.test(command))
    return {
      outcome: 'deny',
      reason: 'Reach the tracker with search_tickets and close_ticket, which asks the user.',
    };
});
