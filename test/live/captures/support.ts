import { fire, toolCall } from '../receipts/plugin.ts';

export const routeId = 'event:tool/before';

export const guardFiles = (reason: string) => ({
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ native }) => {
  if (native.tool_input.command === 'crash') throw new Error('Crashed.');
  if (native.tool_input.command.includes('--force')) return { outcome: 'deny', reason: '${reason}' };
});`,
});

export const captureOff = {
  'agent-bundle.config.ts': `export default { plugin: { name: 'notes', description: 'Keeps notes.' }, dev: { captureEvents: false } };`,
};

export const listed = async ({ client }, query = {}) =>
  (await client.GET('/api/captures', { params: { query } })).data.captures;

export async function activeRoot(server) {
  return server.project.path(`.agent-bundle/epochs/${(await server.built()).artifact.activeEpoch.id}`);
}

export async function rebuild(server, files) {
  server.project.write(files);
  await server.client.POST('/api/project/rebuild', { body: {} });
}

/** Runs the active epoch's wrapper as a development install does, and gives the newest capture. */
export async function fireAt(server, command: string, envelope: unknown = toolCall({ command })) {
  const env = { AGENT_BUNDLE_DEV_RECEIPTS: server.project.path('.agent-bundle/hook-receipts.json') };
  await fire(await activeRoot(server), 'tool-before', envelope, env);
  return (await listed(server))[0];
}
