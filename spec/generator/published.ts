import openapiTypescript, { astToString } from 'openapi-typescript';
import { apiPage } from './docs.ts';
import { type Document, schemasReached } from './document.ts';
import { inputSchemas, type Operation } from './operations.ts';
import { banner, type Output } from './output.ts';

/** A browser sends ids. With a path, a command or a URL, a page could reach anything that its user can. */
function refuseLocalInput(document: Document, operation: Operation): void {
  const input = inputSchemas(operation);
  const [, taken] = /"x-takes":"(\w+)"/.exec(JSON.stringify([input, schemasReached(document, input)])) ?? [];
  if (taken) throw new Error(`${operation.id} takes a ${taken}, so it cannot be offered over http.`);
}

/** The document, the client's types and the manual's page. They hold only what HTTP offers. */
export async function publish(json: string, document: Document, all: Operation[]): Promise<Output> {
  const operations = all.filter(({ transports }) => transports.includes('http'));
  const whole = JSON.parse(json);
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    refuseLocalInput(document, operation);
    const method = operation.method.toLowerCase();
    paths[operation.path] = { ...paths[operation.path], [method]: whole.paths[operation.path][method] };
  }
  const tags = document.tags.filter(({ name }) => operations.some(({ tag }) => tag === name));
  const schemas = schemasReached(document, [paths, whole.components.parameters, whole.components.responses]);
  const text = JSON.stringify(
    { ...whole, tags, paths, components: { ...whole.components, schemas } },
    null,
    2,
  );
  // Without this option a request field that has a default becomes required.
  const types = await openapiTypescript(text, { defaultNonNullable: false });
  const names = Object.keys(schemas).map((name) => `  ${name},\n`);
  return {
    'generated/openapi.json': `${text}\n`,
    'generated/paths.ts': banner + astToString(types),
    'generated/public-types.ts': `${banner}export type {\n${names.join('')}} from './types.ts';\n`,
    ...apiPage({ ...document, tags }, operations),
  };
}
