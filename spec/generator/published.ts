import { apiPage } from './docs.ts';
import { type Document, type Schema, schemasReached } from './document.ts';
import { inputSchemas, type Operation, streamTypes } from './operations.ts';
import { banner, type Output } from './output.ts';
import { successesOf } from './types.ts';

/** A browser sends ids. With a path, a command or a URL, a page could reach anything that its user can. */
function refuseLocalInput(document: Document, operation: Operation): void {
  const input = inputSchemas(operation);
  const [, taken] = /"x-takes":"(\w+)"/.exec(JSON.stringify([input, schemasReached(document, input)])) ?? [];
  if (taken) throw new Error(`${operation.id} takes a ${taken}, so it cannot be offered over http.`);
}

/** A replacer that rewrites what openapi-python-client cannot read. */
function forOtherGenerators(key: string, value: Schema | null): unknown {
  // It takes the first type that it knows, and would parse a whole stream as one message.
  if (key === 'content' && streamTypes.some((type) => value?.[type]))
    return { 'text/plain': { schema: { type: 'string' } }, ...value };
  if (value?.type !== 'object' || !value.properties) return value;
  // It writes broken code for an optional `const`, and has no enum of booleans.
  const properties = Object.entries(value.properties).map(([name, property]) => {
    const { const: only, ...rest } = property;
    if (only === undefined || value.required?.includes(name)) return [name, property];
    return [name, { type: typeof only, ...rest, ...(typeof only !== 'boolean' && { enum: [only] }) }];
  });
  return { ...value, properties: Object.fromEntries(properties) };
}

/** Each stream's message type, and the messages that end it. The compiler checks that it has such messages. */
function streamTable(operations: Operation[]): string {
  const streams = operations.filter(({ stream }) => stream);
  const messages = streams.map((one) => `  '${one.path}': types.${successesOf(one)[0]?.body?.[0]};\n`);
  const ends = streams.map(({ path, endsWith }) => `  '${path}': ${JSON.stringify(endsWith)},\n`);
  return `${banner}import type * as types from './types.ts';

export interface StreamMessages {
${messages.join('')}}

type TypeOf<Message> = Message extends { type: infer Type } ? Type : never;

export const lastTypes: { [Path in keyof StreamMessages]: TypeOf<StreamMessages[Path]>[] } = {
${ends.join('')}};
`;
}

/** The document, the client's types and the manual's page. They hold only what HTTP offers. */
export async function publish(json: string, document: Document, all: Operation[]): Promise<Output> {
  const operations = all.filter(({ transports }) => transports.includes('http'));
  // The Agent API is served over HTTP too.
  for (const operation of all)
    if (operation.transports.some((transport) => transport !== 'local'))
      refuseLocalInput(document, operation);
  const whole = JSON.parse(json);
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const method = operation.method.toLowerCase();
    paths[operation.path] = { ...paths[operation.path], [method]: whole.paths[operation.path][method] };
  }
  const tags = document.tags.filter(({ name }) => operations.some(({ tag }) => tag === name));
  const schemas = schemasReached(document, [paths, whole.components.parameters, whole.components.responses]);
  const published = { ...whole, tags, paths, components: { ...whole.components, schemas } };
  const { default: openapiTypescript, astToString } = await import('openapi-typescript');
  // Without this option a request field that has a default becomes required.
  const types = await openapiTypescript(JSON.stringify(published), { defaultNonNullable: false });
  const names = Object.keys(schemas).map((name) => `  ${name},\n`);
  return {
    'generated/openapi.json': `${JSON.stringify(published, forOtherGenerators, 2)}\n`,
    'generated/paths.ts': banner + astToString(types),
    'generated/streams.ts': streamTable(operations),
    'generated/public-types.ts': `${banner}export type {\n${names.join('')}} from './types.ts';\n`,
    ...apiPage({ ...document, tags }, operations),
  };
}
