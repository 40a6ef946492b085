import type { CompiledApp, Completers, JsonObject, McpRoute } from '../../../../generated/types.ts';
import { validatePromptConfig } from '../../../../generated/validators/prompt-config.ts';
import { validateResourceConfig } from '../../../../generated/validators/resource-config.ts';
import { validateToolConfig } from '../../../../generated/validators/tool-config.ts';
import { fields } from '../../../base/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { templateSchema } from '../../../plugin/leaves/listed-servers.ts';
import { definitionConfig, mistakeAt } from '../mistakes.ts';
import type { McpRouteSource } from './discover.ts';

type RouteDetail = Omit<McpRoute, keyof McpRouteSource>;

function objectSchema(file: SourceFile, schema: JsonObject = { type: 'object', properties: {} }): JsonObject {
  if (schema.type === 'object' && !schema.anyOf && !schema.oneOf && !schema.allOf) return schema;
  const message =
    "inputSchema must be one object, because a host or its model's API may refuse any other input. Move the union or value into a field.";
  throw mistakeAt('AB4105', file, '/inputSchema', message);
}

function appUri(file: SourceFile, name: string, apps: readonly CompiledApp[]): string {
  const app = apps.find((each) => each.name === name);
  if (app) return app.resourceUri;
  const known = apps.map((each) => each.name).join(', ') || 'none';
  throw mistakeAt('AB4774', file, '/app', `The server has no App "${name}". It has ${known}.`);
}

function tool(file: SourceFile, exported: unknown, apps: readonly CompiledApp[]): RouteDetail {
  const expected = { kind: 'tool', call: 'defineTool', validate: validateToolConfig };
  const { inputSchema, inputJsonSchema, render, app, visibility, ...rest } = definitionConfig(
    file,
    exported,
    expected,
  );
  return {
    ...rest,
    ...render,
    inputSchema: objectSchema(file, inputJsonSchema ?? inputSchema),
    appUri: app && appUri(file, app, apps),
    meta: visibility && { ui: { visibility: [visibility] } },
  };
}

function checkCompleters(file: SourceFile, complete: Completers = {}, schema: JsonObject = {}): void {
  const known = Object.keys(fields(schema.properties));
  for (const [name, source] of Object.entries(complete)) {
    const refuse = (complaint: string): Error =>
      mistakeAt('AB4105', file, `/complete/${name}`, `\`complete\` ${complaint}.`);
    if (!known.includes(name))
      throw refuse(
        `names "${name}", which the route does not take. It takes ${known.join(', ') || 'nothing'}`,
      );
    const isList = Array.isArray(source) && source.every((each) => typeof each === 'string');
    if (!isList && !fields(source).function)
      throw refuse(`must give "${name}" a list of strings, or a function`);
  }
}

function prompt(file: SourceFile, exported: unknown): RouteDetail {
  const expected = { kind: 'prompt', call: 'definePrompt', validate: validatePromptConfig };
  const { inputSchema, render, complete, ...rest } = definitionConfig(file, exported, expected);
  checkCompleters(file, complete, inputSchema);
  return { ...rest, ...render, inputSchema: objectSchema(file, inputSchema) };
}

function resource(file: SourceFile, exported: unknown): RouteDetail {
  const expected = { kind: 'resource', call: 'defineResource', validate: validateResourceConfig };
  const { render, complete, ...rest } = definitionConfig(file, exported, expected);
  const literal = rest.uri.replace(/\{[^{}]+\}/g, '');
  if (!/^[a-z][a-z0-9+.-]*:[^\s{}]*$/i.test(literal)) {
    const message = `"${rest.uri}" is not a URI or a URI template, such as notes://entries/{id}.`;
    throw mistakeAt('AB4105', file, '/uri', message);
  }
  const inputSchema = templateSchema(rest.uri);
  checkCompleters(file, complete, inputSchema);
  return { ...rest, ...render, inputSchema };
}

const readers = { tool, resource, prompt };

/** A route's row in the manifest, from its default export. */
export function describeMcpRoute(
  route: McpRouteSource,
  file: SourceFile,
  exported: unknown,
  apps: readonly CompiledApp[],
): McpRoute {
  return { ...route, ...readers[route.kind](file, exported, apps) };
}
