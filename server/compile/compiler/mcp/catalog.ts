import type { CompiledApp, McpRoute } from '../../../../generated/types.ts';
import { fields } from '../../../base/json.ts';
import { appMimeType } from '../../../plugin/leaves/listed-apps.ts';

function promptArguments({ inputSchema }: McpRoute): unknown[] {
  const required = Array.isArray(inputSchema?.required) ? inputSchema.required : [];
  return Object.entries(inputSchema?.properties ?? {}).map(([name, schema]) => ({
    name,
    description: schema?.description,
    required: required.includes(name),
  }));
}

function appResource({ name, resourceUri, csp, permissions }: CompiledApp): object {
  return { name, uri: resourceUri, mimeType: appMimeType, _meta: { ui: { csp, permissions } } };
}

/** A server's answers to the four list requests, so that listing loads no route. */
export function mcpCatalog(
  routes: readonly McpRoute[],
  apps: readonly CompiledApp[],
): Record<string, unknown> {
  const list = (kind: McpRoute['kind'], detail: (route: McpRoute) => object | false): unknown[] =>
    routes.flatMap((route) => {
      const own = route.kind === kind && detail(route);
      return own ? [{ name: route.name, title: route.title, description: route.description, ...own }] : [];
    });
  return {
    tools: list('tool', ({ inputSchema, resultSchema, annotations, execution, appUri, meta }) => ({
      inputSchema,
      // Only an object becomes `structuredContent`, and older clients refuse any other output schema.
      outputSchema: resultSchema?.type === 'object' ? resultSchema : undefined,
      annotations,
      execution,
      // Older hosts read only the flat key.
      _meta: appUri ? { ui: { ...fields(meta?.ui), resourceUri: appUri }, 'ui/resourceUri': appUri } : meta,
    })),
    resources: [
      ...list('resource', ({ uri = '', mimeType }) => !uri.includes('{') && { uri, mimeType }),
      ...apps.map(appResource),
    ],
    appFiles: Object.fromEntries(apps.map(({ resourceUri, path }) => [resourceUri, path])),
    resourceTemplates: list(
      'resource',
      ({ uri = '', mimeType }) => uri.includes('{') && { uriTemplate: uri, mimeType },
    ),
    prompts: list('prompt', (route) => ({ arguments: promptArguments(route) })),
  };
}
