import type { WebApp, WebConfig } from '../../../../generated/types.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { mistakeAt } from '../mistakes.ts';
import { emitting, type Part, type PartContext, type PluginDraft } from '../part.ts';

function webApp(
  { tree }: PartContext,
  { apps = [], routes }: PluginDraft,
  entry: WebConfig['apps'][number],
  earlier: readonly WebApp[],
): WebApp {
  const { app: written, tool, input = {}, allow = [] } = typeof entry === 'string' ? { app: entry } : entry;
  const mistake = (complaint: string): Error =>
    mistakeAt('AB4775', tree.text(configPath), 'web/apps', `\`web.apps\` has "${written}", ${complaint}`);
  const app = apps.find(({ id }) => id === `app:${written}`);
  if (!app) {
    const known = apps.map(({ server, name }) => `${server}/${name}`).join(', ') || 'none';
    throw mistake(`which is no App. The plugin has ${known}.`);
  }
  const { server, name, resourceUri } = app;
  if (earlier.some((other) => other.server === server && other.name === name)) throw mistake('twice.');
  const openers = routes.servers
    .find((each) => each.name === server)
    ?.routes.flatMap((route) => (route.appUri === resourceUri ? [route.name] : []));
  if (tool !== undefined && openers && !openers.includes(tool))
    throw mistake(`with the tool "${tool}", but ${server} has no such tool with \`app: '${name}'\`.`);
  if (tool === undefined && openers && openers.length > 1)
    throw mistake(`which needs a \`tool\`: ${openers.join(' or ')}.`);
  return { server, name, resourceUri, tool: tool ?? openers?.[0], input, allow };
}

/** The Apps that `dev` serves as pages. */
export const webPart: Part = emitting((context, plugin) => {
  const { config, problems } = context;
  // A tool that did not load would look as if it did not name its App.
  if (!config.web || problems.failed) return;
  const apps: WebApp[] = [];
  for (const entry of config.web.apps)
    problems.attempt(() => apps.push(webApp(context, plugin, entry, apps)));
  plugin.web = { open: config.web.open ?? 'never', apps };
});
