import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, referenceName, type Schema } from './document.ts';
import type { Operation } from './operations.ts';
import { banner, type Output } from './output.ts';

interface Success {
  status: number;
  /** The name of the body's type in generated/types.ts, and its schema. Absent when there is no body. */
  body?: [name: string, schema: Schema];
}

export function successesOf({ id, responses }: Operation): Success[] {
  return responses
    .filter(({ status }) => status < 400)
    .map(({ status, content }) => {
      const schema = Object.values(content)[0]?.schema;
      if (!schema) return { status };
      const ownName = `${id.replace(/^./, (first) => first.toUpperCase())}${status}`;
      return { status, body: [schema.$ref ? referenceName(schema.$ref) : ownName, schema] };
    });
}

/** A type for each named schema, and for each body of a success that is written in place. */
export async function namedTypes(
  document: Document,
  operations: Operation[],
  scratch: string,
): Promise<Output> {
  const bodies = operations.flatMap(successesOf).flatMap(({ body }) => (body ? [body] : []));
  const schemas = { ...Object.fromEntries(bodies), ...document.components.schemas };
  const sorted = Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1));
  const path = join(scratch, 'types');
  // Loaded late, like openapi-typescript, so that a fault in the spec is told without waiting for TypeScript.
  const { createClient } = await import('@hey-api/openapi-ts');
  await createClient({
    input: { openapi: '3.1.0', info: document.info, components: { schemas: Object.fromEntries(sorted) } },
    output: { path, entryFile: false, header: null },
    plugins: ['@hey-api/typescript'],
    logs: { level: 'silent', file: false },
  });
  return { 'generated/types.ts': banner + readFileSync(join(path, 'types.gen.ts'), 'utf8') };
}
