import type {
  Diagnostic,
  Drop,
  JsonObject,
  Manifest,
  McpRoute,
  ToolAnnotations,
} from '../../../../generated/types.ts';
import { type Fields, fields, isObject } from '../../../base/json.ts';
import { hostsOfServer } from '../../../hosts/wire/index.ts';
import { listedApps } from '../../../plugin/leaves/listed-apps.ts';
import { idPrefixOf, segmentOf, templateSchema } from '../../../plugin/leaves/listed-servers.ts';
import { cutServerText } from '../../../plugin/rules/context.ts';
import { checkTools } from '../../../plugin/rules/servers/tools.ts';
import { placeOfServer } from '../../../plugin/servers/places.ts';
import { toolDrops } from '../../../plugin/servers/tools.ts';
import { type Greeting, lists, type McpClient, modernVersion } from '../client.ts';
import { connectOnce, type OneShotOptions } from '../one-shot.ts';

const hints = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'] as const;

const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const object = (value: unknown): JsonObject | undefined => (isObject(value) ? value : undefined);

function annotationsOf(given: Fields): ToolAnnotations {
  const known = hints.filter((hint) => typeof given[hint] === 'boolean');
  return { ...Object.fromEntries(known.map((hint) => [hint, given[hint]])), title: text(given.title) };
}

function promptSchema(listed: unknown): JsonObject {
  const all = [listed].flat().flatMap((each) => {
    const { name, description, required } = fields(each);
    return typeof name === 'string' ? [{ name, description: text(description), required }] : [];
  });
  return {
    type: 'object',
    properties: Object.fromEntries(
      all.map(({ name, description }) => [name, { type: 'string', description }]),
    ),
    required: all.filter(({ required }) => required === true).map(({ name }) => name),
  };
}

function detailOf(kind: McpRoute['kind'], item: Fields): Partial<McpRoute> {
  if (kind === 'prompt') return { inputSchema: promptSchema(item.arguments) };
  if (kind === 'resource') {
    const template = text(item.uriTemplate);
    const uri = template ?? text(item.uri);
    return { uri, mimeType: text(item.mimeType), inputSchema: templateSchema(template ?? '') };
  }
  const meta = fields(item._meta);
  return {
    // The flat key is the older spelling, which hosts still read.
    appUri: text(fields(meta.ui).resourceUri) ?? text(meta['ui/resourceUri']),
    meta: object(item._meta),
    inputSchema: object(item.inputSchema),
    resultSchema: object(item.outputSchema),
    annotations: isObject(item.annotations) ? annotationsOf(item.annotations) : undefined,
  };
}

/** For each tool, the hosts that have a server of this name and do not load the tool. */
function dropsOf(
  { application, executables }: Manifest,
  name: string,
  tools: readonly Fields[],
  isModern: boolean,
): Omit<Drop, 'leaf'>[][] {
  const byHost = executables.mcpServers
    .filter((server) => server.name === name)
    .flatMap((server) =>
      hostsOfServer(server).map((host) => ({
        host,
        drops: toolDrops(host, application.name, { ...server, isModern }, tools),
      })),
    );
  return tools.map((_tool, index) =>
    byHost.flatMap(({ host, drops }) => {
      const reason = drops[index]?.reason;
      return reason ? { host, reason } : [];
    }),
  );
}

/** All that a server lists, as routes. Like a host, it asks only for what the server says that it has. */
async function listRoutes(
  client: McpClient,
  { capabilities, protocolVersion }: Greeting,
  { artifact, server }: OneShotOptions,
): Promise<Pick<Listed, 'routes' | 'tools'>> {
  const source = server.source ?? 'agent-bundle.config.ts';
  const routes: McpRoute[] = [];
  let tools: Fields[] = [];
  const uses = new Map<string, number>();
  for (const { kind, method, key } of lists.filter(({ capability }) => capabilities[capability])) {
    // Many servers that have resources answer a question about templates with any error at all.
    const items = await client.list(method, key).catch((error: unknown) => {
      if (key === 'resourceTemplates') return [];
      throw error;
    });
    if (kind === 'tool') tools = items;
    const drops =
      kind === 'tool'
        ? dropsOf(artifact.manifest, server.name, items, protocolVersion === modernVersion)
        : [];
    for (const [index, item] of items.entries()) {
      const name = text(item.name) ?? text(item.uri);
      if (name === undefined) continue;
      const id = `${kind}:${idPrefixOf(server.name)}${segmentOf(name)}`;
      const count = (uses.get(id) ?? 0) + 1;
      uses.set(id, count);
      const shown = { title: text(item.title), description: text(item.description), ...detailOf(kind, item) };
      const leaf = count === 1 ? id : `${id}~${count}`;
      const dropped = drops[index]?.map((drop) => ({ leaf, ...drop })) ?? [];
      routes.push({ id: leaf, kind, name, source, ...shown, ...(dropped.length > 0 && { dropped }) });
    }
  }
  return { routes, tools };
}

interface Listed {
  readonly protocolVersion: string;
  readonly instructions?: string;
  readonly routes: McpRoute[];
  /** As the server sent them. */
  readonly tools: Fields[];
  /** From its start to its last list. */
  readonly readyMs: number;
  readonly diagnostics: Diagnostic[];
}

/** Asks a server what it offers, and finds what a host would mind. `onListed` need not wait for it to end. */
export async function listServer(
  options: OneShotOptions,
  onListed?: (listed: Listed) => void,
): Promise<Partial<Listed> & Pick<Listed, 'diagnostics'>> {
  const { artifact, server } = options;
  const began = performance.now();
  const { value, diagnostics } = await connectOnce(
    // Hosts offer elicitation, and a server may list a tool only to such a client.
    { watchesExit: true, answering: { can: { ask: true } }, ...options },
    async (client, greeting) => {
      const { routes, tools } = await listRoutes(client, greeting, options);
      const readyMs = performance.now() - began;
      const place = placeOfServer(artifact, server);
      const speaker = { ...server, isModern: greeting.protocolVersion === modernVersion };
      const { protocolVersion, instructions } = greeting;
      const plugin = artifact.manifest.application.name;
      const found = [
        ...checkTools(plugin, speaker, tools, () => place),
        ...cutServerText(plugin, server, { routes, instructions }, place),
      ];
      const listed = { protocolVersion, instructions, routes, tools, readyMs, diagnostics: found };
      onListed?.(listed);
      const uris = listedApps(server.name, routes).map(({ uri }) => uri);
      if (uris.length === 0) return listed;
      const { checkServedApps } = await import('./served-apps.ts');
      return { ...listed, diagnostics: [...found, ...(await checkServedApps(client, uris, place))] };
    },
  );
  return { ...value, diagnostics: [...diagnostics, ...(value?.diagnostics ?? [])] };
}
