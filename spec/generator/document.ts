import { z } from 'zod';

/** The keywords that the generator reads. Every other keyword passes through. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  allOf?: Schema[];
  oneOf?: Schema[];
  [keyword: string]: unknown;
}

const schema = z.custom<Schema>((value) => typeof value === 'object');
const content = z.record(z.string(), z.object({ schema }));
const security = z.array(z.record(z.string(), z.unknown()));
const parameter = z.object({
  name: z.string(),
  in: z.enum(['path', 'query', 'header']),
  required: z.boolean().default(false),
  description: z.string().default(''),
  schema,
});
const response = z.object({ description: z.string(), content: content.default({}) });
const reference = z.object({ $ref: z.string() });
const operation = z.object({
  operationId: z.string(),
  'x-transports': z.array(z.enum(['http', 'local', 'mcp'])).min(1),
  tags: z.tuple([z.string()]),
  summary: z.string(),
  description: z.string().optional(),
  security: security.optional(),
  'x-ends-with': z.array(z.string()).default([]),
  'x-too-large': z.string().optional(),
  'x-invalid-request': z.string().optional(),
  'x-body-limit': z.int().positive().optional(),
  parameters: z.array(z.union([reference, parameter])).default([]),
  requestBody: z.object({ content: z.strictObject({ 'application/json': z.object({ schema }) }) }).optional(),
  responses: z.record(z.string(), z.union([reference, response])),
});
const documentSchema = z.object({
  info: z.object({ description: z.string() }),
  security,
  tags: z.array(z.object({ name: z.string(), description: z.string() })),
  paths: z.record(z.string(), z.record(z.string(), operation)),
  components: z.object({
    schemas: z.record(z.string(), schema),
    parameters: z.record(z.string(), parameter),
    responses: z.record(z.string(), response),
    securitySchemes: z.record(
      z.string(),
      // A bearer scheme names no place, since it has only one.
      z.object({
        in: z.string().default('header'),
        name: z.string().default('authorization'),
        description: z.string(),
      }),
    ),
  }),
});

export type Document = z.infer<typeof documentSchema>;
export type Parameter = z.infer<typeof parameter>;
export type Response = z.infer<typeof response>;

export function parseDocument(json: string): Document {
  return documentSchema.parse(JSON.parse(json));
}

export function referenceName(reference: string): string {
  return reference.slice(reference.lastIndexOf('/') + 1);
}

export function lookUp<Component>(components: Record<string, Component>, reference: string): Component {
  const component = components[referenceName(reference)];
  if (component === undefined) throw new Error(`The spec has no component ${reference}.`);
  return component;
}

export function resolveSchema(document: Document, { $ref, ...own }: Schema): Schema {
  return $ref ? { ...resolveSchema(document, lookUp(document.components.schemas, $ref)), ...own } : own;
}

/** The named schemas that `value` refers to, however indirectly. */
export function schemasReached(document: Document, value: unknown): Record<string, Schema> {
  const namesIn = (holder: unknown): string[] =>
    JSON.stringify(holder).match(/(?<="\$ref":"#\/components\/schemas\/)[^"]+/g) ?? [];
  const { schemas } = document.components;
  const names = new Set(namesIn(value));
  for (const name of names) for (const next of namesIn(schemas[name])) names.add(next);
  return Object.fromEntries([...names].sort().map((name) => [name, lookUp(schemas, name)]));
}
